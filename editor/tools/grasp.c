#include "editor/tools/grasp.h"

#include "editor/edit/wall.h"
#include "formats/geometry/tolerance.h"

struct Grasp {
    Document *document;
    Selection *items;
    GPtrArray *sectors; /* beside the items: as they were for a wall or a corner, else NULL */
    bool has_strayed;   /* the document's selection is no longer `items` */
};

Grasp *grasp_new(Document *document) {
    Grasp *grasp = g_new(Grasp, 1);
    *grasp = (Grasp){document, selection_new(),
                     g_ptr_array_new_with_free_func((GDestroyNotify)record_unref), false};
    selection_add_all(grasp->items, document_selection(document));
    for (guint i = 0; i < selection_count(grasp->items); i++) {
        Item item = selection_item(grasp->items, i);
        bool is_numbered = item.kind == ITEM_WALL || item.kind == ITEM_CORNER;
        g_ptr_array_add(grasp->sectors,
                        is_numbered ? record_ref(item_record(item, document_map(document))) : NULL);
    }
    return grasp;
}

void grasp_free(Grasp *grasp) {
    if (!grasp) {
        return;
    }
    if (grasp->has_strayed) {
        document_select(grasp->document,
                        selection_existing(grasp->items, document_map(grasp->document)));
    }
    selection_free(grasp->items);
    g_ptr_array_unref(grasp->sectors);
    g_free(grasp);
}

const Selection *grasp_items(const Grasp *grasp) {
    return grasp->items;
}

static Item find_again(const Map *map, Item item, const Sector *old, Vec2 shift) {
    Wall was = {old, item.index};
    Vec2 start = vec2_add(wall_start(was), shift);
    Vec2 middle = vec2_between(start, vec2_add(wall_end(was), shift), 0.5);
    Vec2 place = item.kind == ITEM_CORNER ? start : middle;
    g_autoptr(GPtrArray) sectors =
        map_list_in_box(map, TABLE_SECTORS, box2_grow((Box2){place, place}, TOLERANCE_ON));
    Item found = ITEM_NONE;
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        bool is_same = g_str_equal(sector->record.id, item.id);
        bool is_kin = !found.id && (!old->room || g_strcmp0(old->room, sector->room) == 0);
        for (Wall wall = {sector, 0}; wall.index < sector->shape.outline.count; wall.index++) {
            bool is_there = item.kind == ITEM_CORNER
                                ? vec2_distance(wall_start(wall), start) <= TOLERANCE_ON
                                : wall_holds(wall, middle) &&
                                      vec2_dot(wall_direction(wall), wall_direction(was)) > 0;
            if (is_there && (is_same || is_kin)) {
                found = (Item){item.kind, sector->record.id, wall.index};
            }
        }
    }
    return found;
}

void grasp_follow(Grasp *grasp, Vec2 shift) {
    g_autoptr(Selection) now = selection_new();
    bool differs = false;
    for (guint i = 0; i < selection_count(grasp->items); i++) {
        Item was = selection_item(grasp->items, i);
        const Sector *old = grasp->sectors->pdata[i];
        Item is = old ? find_again(document_map(grasp->document), was, old, shift) : was;
        differs |= !item_equal(is, was);
        if (is.id) {
            selection_add(now, is);
        }
    }
    if (differs || grasp->has_strayed) {
        document_select(grasp->document, g_steal_pointer(&now));
    }
    grasp->has_strayed = differs;
}

void grasp_keep(Grasp *grasp, const char *label) {
    document_keep(grasp->document, label);
    grasp->has_strayed = false;
}
