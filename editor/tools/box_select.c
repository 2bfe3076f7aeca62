#include "editor/tools/box_select.h"

typedef struct Net {
    const Map *map;
    const ViewFilter *filter;
    Box2 box;
    Selection *hit;
} Net;

static bool holds(const Net *net, Box2 inner) {
    return inner.low.x >= net->box.low.x && inner.high.x <= net->box.high.x &&
           inner.low.y >= net->box.low.y && inner.high.y <= net->box.high.y;
}

static void add_boxed_sectors(const Net *net, BoxTarget target) {
    g_autoptr(GPtrArray) sectors = map_list_in_box(net->map, TABLE_SECTORS, net->box);
    g_autoptr(Selection) seen = selection_new();
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        Item item = target == BOX_ROOMS ? item_of_room(sector)
                                        : item_of_record(TABLE_SECTORS, sector->record.id);
        if (!selection_contains(seen, item) && filter_can_pick(net->filter, net->map, sector)) {
            selection_add(seen, item);
            if (holds(net, item_bounds(item, net->map)))
                selection_add(net->hit, item);
        }
    }
}

static void add_boxed_things(const Net *net) {
    for (Table table = 0; table < TABLE_COUNT; table++) {
        if (!table_holds_things(table))
            continue;
        g_autoptr(GPtrArray) things = map_list_in_box(net->map, table, net->box);
        for (guint i = 0; i < things->len; i++) {
            const Record *thing = things->pdata[i];
            const Sector *sector = map_sector(net->map, record_sector(thing));
            bool comes_anyway =
                sector &&
                (selection_contains(net->hit, item_of_room(sector)) ||
                 selection_contains(net->hit, item_of_record(TABLE_SECTORS, sector->record.id)));
            if (!comes_anyway && holds(net, record_bounds(thing)) &&
                filter_can_pick(net->filter, net->map, thing))
                selection_add(net->hit, item_of_record(table, thing->id));
        }
    }
}

static void add_boxed_corners(const Net *net) {
    g_autoptr(GPtrArray) sectors = map_list_in_box(net->map, TABLE_SECTORS, net->box);
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        for (int corner = 0; corner < sector->shape.outline.count; corner++) {
            Vec2 point = sector->shape.outline.items[corner];
            if (holds(net, (Box2){point, point}) && filter_can_pick(net->filter, net->map, sector))
                selection_add(net->hit, (Item){ITEM_CORNER, sector->record.id, corner});
        }
    }
}

void box_select(Selection *selection, const Map *map, const ViewFilter *filter, Box2 box,
                BoxTarget target) {
    g_autoptr(Selection) hit = selection_new();
    Net net = {map, filter, box, hit};
    if (target == BOX_ROOMS || target == BOX_SECTORS)
        add_boxed_sectors(&net, target);
    if (target != BOX_CORNERS)
        add_boxed_things(&net);
    if (target != BOX_THINGS && selection_count(hit) == 0)
        add_boxed_corners(&net);
    selection_add_all(selection, hit);
}
