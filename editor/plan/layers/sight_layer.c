/* What the observer sees: its regions and rays, the walls that they fall on, and the portals used.
 */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"

#include <glib/gi18n.h>

enum { MOST_NUMBERS_A_LABEL = 3, LABEL_WIDTH = 36, LABEL_HEIGHT = 20 };

typedef struct Label {
    Vec2 place;
    int count;
    char text[32];
} Label;

/* Sight takes the colour of the last mirror or non-Euclidean portal that it has crossed. */
static ColourRole role_of(PortalKind last_portal_kind) {
    return last_portal_kind == PORTAL_NORMAL ? ROLE_WARNING : (ColourRole)last_portal_kind;
}

static bool shows(const PlanCanvas *canvas, const Cell *cell) {
    return box2_meets(box3_to_plan(cell->solid->bounds), canvas->bounds) &&
           filter_shows(document_filter(canvas->scene->document), canvas->map, cell->sector);
}

static void paint_regions(const PlanCanvas *canvas, const SightResult *sight,
                          PortalKind last_portal_kind) {
    g_autoptr(GPtrArray) regions = g_ptr_array_new();
    for (guint i = 0; i < sight->regions->len; i++) {
        SightRegion *region = &g_array_index(sight->regions, SightRegion, i);
        if (region->last_portal_kind == last_portal_kind && shows(canvas, region->cell)) {
            g_ptr_array_add(regions, region);
            path_add_outline(canvas, &region->area);
        }
    }
    ColourRole role = role_of(last_portal_kind);
    paint_fill(canvas, role, last_portal_kind == PORTAL_NORMAL ? 0.24 : 0.16);
    /* Far rays fade, or a hall of mirrors would be a solid blot. */
    for (guint i = 0; i < regions->len; i++) {
        path_add_lines(canvas, ((const SightRegion *)regions->pdata[i])->rays);
        paint_stroke(canvas, role, 0.8 / (1 + i / 12.0), 1, 0);
    }
    for (guint i = 0; i < regions->len; i++)
        path_add_lines(canvas, ((const SightRegion *)regions->pdata[i])->walls);
    paint_stroke(canvas, role, 1, 5, 0);
}

static void paint_unused(const PlanCanvas *canvas, const SightResult *sight) {
    double pixel_size = 1 / canvas->viewport->zoom;
    Vec2 slash = vec2_scale(vec2_from_degrees(45), (BADGE_RADIUS_PIXELS - 1) * pixel_size);
    for (guint i = 0; i < sight->unused->len; i++) {
        const Opening *opening = sight->unused->pdata[i];
        if (shows(canvas, opening->cell)) {
            Vec2 place = opening_badge_place(opening, pixel_size);
            path_add_circle(canvas, place, BADGE_RADIUS_PIXELS + 2);
            paint_fill(canvas, ROLE_FLOOR, 0.8);
            path_add_circle(canvas, place, BADGE_RADIUS_PIXELS - 1);
            path_add_line(canvas, vec2_subtract(place, slash), vec2_add(place, slash));
            paint_stroke(canvas, ROLE_MARKER, 0.9, 1.5, 0);
        }
    }
}

static void add_number(GArray *labels, Vec2 place, guint number, double pixel_size) {
    guint index = 0;
    for (; index < labels->len; index++) {
        Vec2 away = vec2_subtract(g_array_index(labels, Label, index).place, place);
        if (fabs(away.x) < LABEL_WIDTH * pixel_size && fabs(away.y) < LABEL_HEIGHT * pixel_size)
            break;
    }
    if (index == labels->len)
        g_array_append_vals(labels, &(Label){.place = place}, 1);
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
static void paint_numbers(const PlanCanvas *canvas, const SightResult *sight) {
    double pixel_size = 1 / canvas->viewport->zoom;
    g_autoptr(GArray) labels = g_array_new(false, false, sizeof(Label));
    for (guint i = 0; i < sight->used->len; i++) {
        const Opening *opening = sight->used->pdata[i];
        Vec2 place = opening_badge_place(opening, pixel_size);
        if (shows(canvas, opening->cell) && box2_meets(canvas->bounds, (Box2){place, place}))
            add_number(labels, place, i + 1, pixel_size);
    }
    /* The nearest go on last, and so on top. */
    for (guint i = labels->len; i-- > 0;) {
        const Label *label = &g_array_index(labels, Label, i);
        paint_label(canvas, ROLE_WALL, label->place, label->text);
    }
}

static void paint_observer(const PlanCanvas *canvas, const Vec2 *points) {
    Vec2 eye = points[OBSERVER_EYE];
    path_add_line(canvas, eye, points[OBSERVER_FIRST_END]);
    path_add_line(canvas, eye, points[OBSERVER_SECOND_END]);
    paint_stroke(canvas, ROLE_WARNING, 0.9, 1, 4);
    path_add_line(canvas, points[OBSERVER_FIRST_END], points[OBSERVER_SECOND_END]);
    paint_stroke(canvas, ROLE_WALL, 1, 2, 3);
    paint_handle(canvas, ROLE_WALL, points[OBSERVER_FIRST_END]);
    paint_handle(canvas, ROLE_WALL, points[OBSERVER_SECOND_END]);
    const ColourRole rings[] = {ROLE_WALL, ROLE_FLOOR, ROLE_WARNING, ROLE_WALL};
    for (gsize i = 0; i < G_N_ELEMENTS(rings); i++) {
        path_add_circle(canvas, eye, BADGE_RADIUS_PIXELS - 2.2 * (double)i);
        paint_fill(canvas, rings[i], 1);
    }
}

static void draw(const PlanCanvas *canvas) {
    const PlanScene *scene = canvas->scene;
    g_autoptr(SightResult) sight = observer_see(&scene->observer, scene->document, scene->observed);
    if (!sight)
        return;
    paint_regions(canvas, sight, PORTAL_MIRROR);
    paint_regions(canvas, sight, PORTAL_NON_EUCLIDEAN);
    paint_regions(canvas, sight, PORTAL_NORMAL);
    paint_unused(canvas, sight);
    paint_numbers(canvas, sight);
    if (!scene->observer.follows_camera)
        paint_observer(canvas, scene->observer.points);
    if (sight->is_cut_short) {
        Vec2 foot = {canvas->viewport->size.x / 2, canvas->viewport->size.y};
        paint_label(canvas, ROLE_WALL, viewport_to_plan(canvas->viewport, foot),
                    _("Sight goes on farther than is shown"));
    }
}

const PlanLayer sight_layer = {.draw = draw};
