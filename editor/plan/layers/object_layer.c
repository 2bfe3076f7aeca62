/* Objects; those that move are dashed. */
#include "editor/plan/paint.h"

static void draw(const Canvas *canvas) {
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    map_find_in_box(canvas->map, TABLE_OBJECTS, canvas->bounds, objects);
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = objects->pdata[i];
        trace_outline(canvas, &object->shape.outline);
        paint_ink(canvas, INK_WALL, 0.12);
        cairo_fill_preserve(canvas->cairo);
        paint_stroke(canvas, INK_WALL, 0.55, 1, object->motion ? 3 : 0);
    }
}

const PlanLayer object_layer = {draw};
