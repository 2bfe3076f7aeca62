/* What the lookout sees: its beams and rays, the walls that they fall on, and the portals used. */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"

#include <glib/gi18n.h>

enum { MOST_NUMBERS_A_LABEL = 3, LABEL_WIDTH = 36, LABEL_HEIGHT = 20 };

typedef struct Label {
    Vec2 place;
    int count;
    char text[32];
} Label;

/* Sight takes the colour of the last warp that it has crossed. */
static Ink ink_of(PortalKind last_warp) {
    return last_warp == PORTAL_NORMAL ? INK_WARNING : (Ink)last_warp;
}

static bool shows(const Canvas *canvas, const Cell *cell) {
    return box2_meets(box3_to_plan(cell->solid->bounds), canvas->bounds) &&
           filter_shows(document_filter(canvas->scene->document), canvas->map, cell->sector);
}

static void paint_beams(const Canvas *canvas, const Sight *sight, PortalKind last_warp) {
    g_autoptr(GPtrArray) beams = g_ptr_array_new();
    for (guint i = 0; i < sight->beams->len; i++) {
        Beam *beam = &g_array_index(sight->beams, Beam, i);
        if (beam->last_warp == last_warp && shows(canvas, beam->cell)) {
            g_ptr_array_add(beams, beam);
            trace_outline(canvas, &beam->area);
        }
    }
    Ink ink = ink_of(last_warp);
    paint_fill(canvas, ink, last_warp == PORTAL_NORMAL ? 0.24 : 0.16);
    /* Far rays fade, or a hall of mirrors would be solid ink. */
    for (guint i = 0; i < beams->len; i++) {
        trace_lines(canvas, ((const Beam *)beams->pdata[i])->rays);
        paint_stroke(canvas, ink, 0.8 / (1 + i / 12.0), 1, 0);
    }
    for (guint i = 0; i < beams->len; i++) {
        trace_lines(canvas, ((const Beam *)beams->pdata[i])->walls);
    }
    paint_stroke(canvas, ink, 1, 5, 0);
}

static void paint_unused(const Canvas *canvas, const Sight *sight) {
    double pixel_size = 1 / canvas->viewport->zoom;
    Vec2 slash = vec2_scale(vec2_from_degrees(45), (BADGE_RADIUS_PIXELS - 1) * pixel_size);
    for (guint i = 0; i < sight->unused->len; i++) {
        const Opening *opening = sight->unused->pdata[i];
        if (shows(canvas, opening->cell)) {
            Vec2 place = opening_badge_place(opening, pixel_size);
            trace_circle(canvas, place, BADGE_RADIUS_PIXELS + 2);
            paint_fill(canvas, INK_FLOOR, 0.8);
            trace_circle(canvas, place, BADGE_RADIUS_PIXELS - 1);
            trace_line(canvas, vec2_subtract(place, slash), vec2_add(place, slash));
            paint_stroke(canvas, INK_MARKER, 0.9, 1.5, 0);
        }
    }
}

static void add_number(GArray *labels, Vec2 place, guint number, double pixel_size) {
    guint index = 0;
    for (; index < labels->len; index++) {
        Vec2 away = vec2_subtract(g_array_index(labels, Label, index).place, place);
        if (fabs(away.x) < LABEL_WIDTH * pixel_size && fabs(away.y) < LABEL_HEIGHT * pixel_size) {
            break;
        }
    }
    if (index == labels->len) {
        g_array_append_vals(labels, &(Label){.place = place}, 1);
    }
    Label *label = &g_array_index(labels, Label, index);
    gsize length = strlen(label->text);
    if (++label->count <= MOST_NUMBERS_A_LABEL) {
        g_snprintf(label->text + length, sizeof label->text - length, "%s%u",
                   length > 0 ? ", " : "", number);
    } else if (label->count == MOST_NUMBERS_A_LABEL + 1) {
        g_strlcat(label->text, "…", sizeof label->text);
    }
}

/* Portals that are too close for a label each share one. */
static void paint_numbers(const Canvas *canvas, const Sight *sight) {
    double pixel_size = 1 / canvas->viewport->zoom;
    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(Label));
    for (guint i = 0; i < sight->used->len; i++) {
        const Opening *opening = sight->used->pdata[i];
        Vec2 place = opening_badge_place(opening, pixel_size);
        if (shows(canvas, opening->cell) && box2_meets(canvas->bounds, (Box2){place, place})) {
            add_number(labels, place, i + 1, pixel_size);
        }
    }
    /* The nearest go on last, and so on top. */
    for (guint i = labels->len; i-- > 0;) {
        const Label *label = &g_array_index(labels, Label, i);
        paint_label(canvas, INK_WALL, label->place, label->text);
    }
}

static void paint_lookout(const Canvas *canvas, const Vec2 *points) {
    Vec2 eye = points[LOOKOUT_EYE];
    trace_line(canvas, eye, points[LOOKOUT_FIRST_END]);
    trace_line(canvas, eye, points[LOOKOUT_SECOND_END]);
    paint_stroke(canvas, INK_WARNING, 0.9, 1, 4);
    trace_line(canvas, points[LOOKOUT_FIRST_END], points[LOOKOUT_SECOND_END]);
    paint_stroke(canvas, INK_WALL, 1, 2, 3);
    paint_handle(canvas, INK_WALL, points[LOOKOUT_FIRST_END]);
    paint_handle(canvas, INK_WALL, points[LOOKOUT_SECOND_END]);
    const Ink rings[] = {INK_WALL, INK_FLOOR, INK_WARNING, INK_WALL};
    for (gsize i = 0; i < G_N_ELEMENTS(rings); i++) {
        trace_circle(canvas, eye, BADGE_RADIUS_PIXELS - 2.2 * (double)i);
        paint_fill(canvas, rings[i], 1);
    }
}

static void draw(const Canvas *canvas) {
    const PlanScene *scene = canvas->scene;
    g_autoptr(Sight) sight = lookout_see(&scene->lookout, scene->document, scene->camera);
    if (!sight) {
        return;
    }
    paint_beams(canvas, sight, PORTAL_MIRROR);
    paint_beams(canvas, sight, PORTAL_NON_EUCLIDEAN);
    paint_beams(canvas, sight, PORTAL_NORMAL);
    paint_unused(canvas, sight);
    paint_numbers(canvas, sight);
    if (!scene->lookout.follows_camera) {
        paint_lookout(canvas, scene->lookout.points);
    }
    if (sight->is_cut_short) {
        Vec2 foot = {canvas->viewport->size.x / 2, canvas->viewport->size.y};
        paint_label(canvas, INK_WALL, viewport_to_plan(canvas->viewport, foot),
                    _("Sight goes on farther than is shown"));
    }
}

const PlanLayer sight_layer = {.draw = draw};
