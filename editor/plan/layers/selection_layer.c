/* What is selected. Many rooms at once are drawn with no handles, at the cost of those in view. */
#include "editor/plan/paint.h"

enum { MOST_HANDLED_ITEMS = 12 };

static void paint_many_sectors(const PlanCanvas *canvas) {
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < canvas->plan_sectors->len; i++) {
            const PlanSector *plan_sector = canvas->plan_sectors->pdata[i];
            if (!plan_geometry_is_selected(canvas->cache->geometry, plan_sector))
                continue;
            if (pass == 0)
                paint_plan_sector(canvas, plan_sector, ROLE_ACCENT, 1);
            else
                paint_plan_sector_walls(canvas, plan_sector, ROLE_ACCENT, 1, false);
        }
    }
}

static void draw(const PlanCanvas *canvas) {
    const Selection *selection = document_selection(canvas->scene->document);
    bool is_many = selection_count(selection) > MOST_HANDLED_ITEMS;
    if (is_many)
        paint_many_sectors(canvas);
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        if (!is_many || (item.kind != ITEM_ROOM && item.kind != ITEM_SECTOR))
            paint_item(canvas, item, ROLE_ACCENT, 1);
    }
}

const PlanLayer selection_layer = {draw};
