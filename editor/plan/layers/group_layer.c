/* While a group is open, dims all that is outside it, and outlines the copies that an edit of it
 * will reach. */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"
#include "formats/map/groups.h"

static void dim_the_rest(const PlanCanvas *canvas, const Group *group) {
    cairo_t *cairo = canvas->cairo;
    g_autoptr(GPtrArray) contents = group_list_contents(canvas->map, group->record.id);
    cairo_push_group_with_content(cairo, CAIRO_CONTENT_ALPHA);
    cairo_paint(cairo);
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_set_line_width(cairo, 4);
    for (guint i = 0; i < contents->len; i++) {
        const Record *record = contents->pdata[i];
        if (!box2_meets(record_bounds(record), canvas->bounds))
            continue;
        if (record_shape(record))
            path_add_outline(canvas, &record_shape(record)->outline);
        else
            path_add_circle(canvas, vec3_to_plan(*record_position(record)), BADGE_RADIUS_PIXELS);
        cairo_fill_preserve(cairo);
        cairo_stroke(cairo);
    }
    cairo_pattern_t *mask = cairo_pop_group(cairo);
    paint_set_colour(canvas, ROLE_BACKGROUND, 0.6);
    cairo_mask(cairo, mask);
    cairo_pattern_destroy(mask);
}

static void draw(const PlanCanvas *canvas) {
    const Group *group = document_open_group(canvas->scene->document);
    if (!group)
        return;
    dim_the_rest(canvas, group);
    g_autoptr(GPtrArray) copies = prefab_list_copies(canvas->map, group->prefab);
    for (guint i = 0; i < MIN(copies->len, PLAN_MOST_ICONS); i++)
        if (copies->pdata[i] != group)
            paint_group_frame(canvas, copies->pdata[i], ROLE_ACCENT, 0.5);
    paint_group_frame(canvas, group, ROLE_ACCENT, 1);
}

const PlanLayer group_layer = {draw};
