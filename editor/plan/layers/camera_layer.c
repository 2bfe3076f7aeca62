/* The eyes of the 3D view and of Play, each with its field of view, and the handle that turns it.
 */
#include "editor/plan/paint.h"

static void paint_camera(const PlanCanvas *canvas, const EditorCamera *eye, ColourRole role) {
    if (!eye)
        return;
    Vec2 at = vec3_to_plan(eye->at);
    if (!box2_meets(canvas->bounds, (Box2){at, at}))
        return;
    double half_fov = radians_from_degrees(eye->fov) / 2;
    paint_begin_icon(canvas, at, vec2_from_degrees(eye->yaw));
    for (int radius = 20; radius <= CAMERA_HANDLE_PIXELS; radius += 4) {
        cairo_move_to(canvas->cairo, 0, 0);
        cairo_arc(canvas->cairo, 0, 0, radius, -half_fov, half_fov);
        paint_fill(canvas, role, 0.06);
    }
    cairo_move_to(canvas->cairo, 0, 0);
    cairo_line_to(canvas->cairo, CAMERA_HANDLE_PIXELS, 0);
    paint_stroke(canvas, role, 0.8, 1.5, 0);
    cairo_restore(canvas->cairo);
    paint_handle(canvas, role, editor_camera_handle(eye, 1 / canvas->viewport->zoom));
    path_add_circle(canvas, at, 8.5);
    paint_fill(canvas, ROLE_FLOOR, 1);
    path_add_circle(canvas, at, 6.5);
    paint_fill(canvas, role, 1);
}

static void draw(const PlanCanvas *canvas) {
    paint_camera(canvas, canvas->scene->camera, ROLE_ACCENT);
    paint_camera(canvas, canvas->scene->player, ROLE_NORMAL);
}

const PlanLayer camera_layer = {draw};
