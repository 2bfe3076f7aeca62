/* Objects; those that move are dashed. */
#include "editor/edit/ground/ground.h"
#include "editor/plan/paint.h"

static void draw(const PlanCanvas *canvas) {
    g_autoptr(GPtrArray) objects = canvas_find(canvas, TABLE_OBJECTS);
    Colour colour = role_colour(canvas, ROLE_WALL);
    for (guint i = 0; i < objects->len; i++) {
        const Object *object = objects->pdata[i];
        if (record_is_ground(&object->record))
            continue;
        const Outline *outline = &object->shape.outline;
        RasterPen pen = {colour, 0.55, 1, object->motion ? 3 : 0};
        raster_fill(&canvas->raster, outline, colour, 0.12);
        for (int j = 0; j < outline->count; j++)
            raster_line(&canvas->raster, outline->items[j], outline_point(outline, j + 1), &pen);
    }
}

const PlanLayer object_layer = {draw};
