/* What is selected. Many rooms at once are drawn with no handles, at the cost of those in view. */
#include "editor/plan/paint.h"

enum { MOST_HANDLED_ITEMS = 12 };

static void paint_many_sectors(const Canvas *canvas) {
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < canvas->figures->len; i++) {
            const Figure *figure = canvas->figures->pdata[i];
            if (!chart_is_selected(canvas->cache->chart, figure)) {
                continue;
            }
            if (pass == 0) {
                paint_figure(canvas, figure, INK_ACCENT, 1);
            } else {
                paint_figure_walls(canvas, figure, INK_ACCENT, 1, false);
            }
        }
    }
}

static void draw(const Canvas *canvas) {
    const Selection *selection = document_selection(canvas->scene->document);
    bool is_many = selection_count(selection) > MOST_HANDLED_ITEMS;
    if (is_many) {
        paint_many_sectors(canvas);
    }
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        if (!is_many || (item.kind != ITEM_ROOM && item.kind != ITEM_SECTOR)) {
            paint_item(canvas, item, INK_ACCENT, 1);
        }
    }
}

const PlanLayer selection_layer = {draw};
