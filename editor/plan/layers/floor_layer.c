/* The inside of every sector, darker where its light is low. */
#include "editor/plan/paint.h"

static void draw(const Canvas *canvas) {
    /* Corners are rounded to pixels, so with hard edges the pieces of a room meet with no line. */
    cairo_set_antialias(canvas->cairo, CAIRO_ANTIALIAS_NONE);
    for (guint i = 0; i < canvas->cells->len; i++) {
        const Sector *sector = ((const Cell *)canvas->cells->pdata[i])->sector;
        trace_outline(canvas, &sector->shape.outline);
        paint_fill(canvas, INK_FLOOR, 0.45 + 0.55 * sector->light / 255);
    }
}

const PlanLayer floor_layer = {draw};
