/* The preview's eye, and its field of view. */
#include "editor/plan/paint.h"

static void draw(const Canvas *canvas) {
    const PlanCamera *camera = canvas->scene->camera;
    if (!camera || !box2_meets(canvas->bounds, (Box2){camera->at, camera->at})) {
        return;
    }
    paint_begin_sign(canvas, camera->at, vec2_from_degrees(camera->yaw));
    for (int radius = 24; radius <= 60; radius += 4) {
        cairo_move_to(canvas->cairo, 0, 0);
        cairo_arc(canvas->cairo, 0, 0, radius, -G_PI / 4, G_PI / 4);
        paint_fill(canvas, INK_ACCENT, 0.055);
    }
    cairo_restore(canvas->cairo);
    trace_circle(canvas, camera->at, 7.5);
    paint_fill(canvas, INK_FLOOR, 1);
    trace_circle(canvas, camera->at, 5.5);
    paint_fill(canvas, INK_ACCENT, 1);
}

const PlanLayer camera_layer = {draw};
