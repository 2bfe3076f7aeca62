/* Markers, which point the way that they face, and lights. */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"

static void paint_marker(const PlanCanvas *canvas, const Marker *marker) {
    cairo_t *cairo = canvas->cairo;
    bool is_start = g_strcmp0(marker->record.id, map_start(canvas->map)) == 0;
    paint_begin_icon(canvas, vec3_to_plan(marker->at), vec2_from_degrees(marker->yaw));
    double size = is_start ? 1 : CLAMP(2.5 * canvas->viewport->zoom, 0.5, 1);
    cairo_scale(cairo, size, size);
    cairo_arc(cairo, 0, 0, BADGE_RADIUS_PIXELS + is_start, 0, 2 * G_PI);
    paint_fill(canvas, is_start ? ROLE_NORMAL : ROLE_MARKER, 1);
    cairo_move_to(cairo, 6.5, 0);
    cairo_line_to(cairo, -4.5, -4.5);
    cairo_line_to(cairo, -2, 0);
    cairo_line_to(cairo, -4.5, 4.5);
    paint_fill(canvas, ROLE_FLOOR, 1);
    cairo_restore(cairo);
}

static void paint_light(const PlanCanvas *canvas, const Light *light) {
    paint_begin_icon(canvas, vec3_to_plan(light->at), (Vec2){1, 0});
    /* There are many, and from afar they must not bury the walls. */
    double size = CLAMP(1.4 * canvas->viewport->zoom, 0.3, 1);
    cairo_scale(canvas->cairo, size, size);
    cairo_arc(canvas->cairo, 0, 0, 3.5, 0, 2 * G_PI);
    paint_fill(canvas, ROLE_LIGHT, 1);
    for (int i = 0; i < 8; i++) {
        Vec2 ray = vec2_from_degrees(45.0 * i);
        cairo_move_to(canvas->cairo, 5.5 * ray.x, 5.5 * ray.y);
        cairo_line_to(canvas->cairo, 8.5 * ray.x, 8.5 * ray.y);
    }
    paint_stroke(canvas, ROLE_LIGHT, 1, 1.5, 0);
    cairo_restore(canvas->cairo);
}

static void paint_all(const PlanCanvas *canvas, Table table, ColourRole role) {
    g_autoptr(GPtrArray) found = canvas_find(canvas, table);
    for (guint i = 0; i < found->len; i++) {
        const void *record = found->pdata[i];
        if (found->len > PLAN_MOST_ICONS) {
            paint_dot(canvas, role,
                      vec3_to_plan(table == TABLE_LIGHTS ? ((const Light *)record)->at
                                                         : ((const Marker *)record)->at));
        } else if (table == TABLE_LIGHTS) {
            paint_light(canvas, record);
        } else if (record != map_marker(canvas->map, map_start(canvas->map))) {
            paint_marker(canvas, record);
        }
    }
}

/* The start goes on top, and is never a mere dot. */
static void draw(const PlanCanvas *canvas) {
    paint_all(canvas, TABLE_LIGHTS, ROLE_LIGHT);
    paint_all(canvas, TABLE_MARKERS, ROLE_MARKER);
    const Marker *start = map_marker(canvas->map, map_start(canvas->map));
    if (start && box2_meets(record_bounds(start), canvas->bounds) &&
        filter_shows(document_filter(canvas->scene->document), canvas->map, start))
        paint_marker(canvas, start);
}

const PlanLayer marker_layer = {draw};
