/* What is selected. */
#include "editor/plan/paint.h"

static void draw(const Canvas *canvas) {
    const Selection *selection = document_selection(canvas->scene->document);
    for (guint i = 0; i < selection_count(selection); i++) {
        paint_item(canvas, selection_item(selection, i), INK_ACCENT, 1);
    }
}

const PlanLayer selection_layer = {draw};
