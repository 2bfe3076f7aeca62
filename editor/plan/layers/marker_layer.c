/* Markers, which point the way that they face, and lights. */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"

static void paint_marker(const Canvas *canvas, const Marker *marker) {
    cairo_t *cairo = canvas->cairo;
    bool is_start = g_strcmp0(marker->record.id, map_start(canvas->map)) == 0;
    paint_begin_sign(canvas, vec3_to_plan(marker->at), vec2_from_degrees(marker->yaw));
    cairo_arc(cairo, 0, 0, BADGE_RADIUS_PIXELS + is_start, 0, 2 * G_PI);
    paint_fill(canvas, is_start ? INK_NORMAL : INK_MARKER, 1);
    cairo_move_to(cairo, 6.5, 0);
    cairo_line_to(cairo, -4.5, -4.5);
    cairo_line_to(cairo, -2, 0);
    cairo_line_to(cairo, -4.5, 4.5);
    paint_fill(canvas, INK_FLOOR, 1);
    cairo_restore(cairo);
}

static void paint_light(const Canvas *canvas, const Light *light) {
    paint_begin_sign(canvas, vec3_to_plan(light->at), (Vec2){1, 0});
    /* There are many, and from afar they must not bury the walls. */
    double size = CLAMP(1.4 * canvas->viewport->zoom, 0.3, 1);
    cairo_scale(canvas->cairo, size, size);
    cairo_arc(canvas->cairo, 0, 0, 3.5, 0, 2 * G_PI);
    paint_fill(canvas, INK_LIGHT, 1);
    for (int i = 0; i < 8; i++) {
        Vec2 ray = vec2_from_degrees(45.0 * i);
        cairo_move_to(canvas->cairo, 5.5 * ray.x, 5.5 * ray.y);
        cairo_line_to(canvas->cairo, 8.5 * ray.x, 8.5 * ray.y);
    }
    paint_stroke(canvas, INK_LIGHT, 1, 1.5, 0);
    cairo_restore(canvas->cairo);
}

static void draw(const Canvas *canvas) {
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    map_find_in_box(canvas->map, TABLE_LIGHTS, canvas->bounds, found);
    map_find_in_box(canvas->map, TABLE_MARKERS, canvas->bounds, found);
    for (guint i = 0; i < found->len; i++) {
        if (((const Record *)found->pdata[i])->table == TABLE_LIGHTS) {
            paint_light(canvas, found->pdata[i]);
        } else {
            paint_marker(canvas, found->pdata[i]);
        }
    }
}

const PlanLayer marker_layer = {draw};
