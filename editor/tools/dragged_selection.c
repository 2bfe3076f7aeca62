#include "editor/tools/dragged_selection.h"

#include "editor/edit/geometry/wall.h"
#include "formats/geometry/tolerance.h"

struct DraggedSelection {
    Document *document;
    Selection *items;
    GPtrArray *sectors; /* beside the items: as they were for a wall or a corner, else NULL */
    bool has_strayed;   /* the document's selection is no longer `items` */
};

DraggedSelection *dragged_selection_new(Document *document) {
    DraggedSelection *dragged = g_new(DraggedSelection, 1);
    *dragged =
        (DraggedSelection){document, selection_new(),
                           g_ptr_array_new_with_free_func((GDestroyNotify)record_unref), false};
    selection_add_all(dragged->items, document_selection(document));
    for (guint i = 0; i < selection_count(dragged->items); i++) {
        Item item = selection_item(dragged->items, i);
        bool is_numbered = item.kind == ITEM_WALL || item.kind == ITEM_CORNER;
        g_ptr_array_add(dragged->sectors,
                        is_numbered ? record_ref(item_record(item, document_map(document))) : NULL);
    }
    return dragged;
}

void dragged_selection_free(DraggedSelection *dragged) {
    if (!dragged)
        return;
    if (dragged->has_strayed) {
        document_select(dragged->document,
                        selection_existing(dragged->items, document_map(dragged->document)));
    }
    selection_free(dragged->items);
    g_ptr_array_unref(dragged->sectors);
    g_free(dragged);
}

const Selection *dragged_selection_items(const DraggedSelection *dragged) {
    return dragged->items;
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
            if (is_there && (is_same || is_kin))
                found = (Item){item.kind, sector->record.id, wall.index};
        }
    }
    return found;
}

void dragged_selection_follow(DraggedSelection *dragged, Vec2 shift) {
    g_autoptr(Selection) now = selection_new();
    bool differs = false;
    for (guint i = 0; i < selection_count(dragged->items); i++) {
        Item was = selection_item(dragged->items, i);
        const Sector *old = dragged->sectors->pdata[i];
        Item is = old ? find_again(document_map(dragged->document), was, old, shift) : was;
        differs |= !item_equal(is, was);
        if (is.id)
            selection_add(now, is);
    }
    if (differs || dragged->has_strayed)
        document_select(dragged->document, g_steal_pointer(&now));
    dragged->has_strayed = differs;
}

void dragged_selection_keep(DraggedSelection *dragged, const char *label) {
    document_keep(dragged->document, label);
    dragged->has_strayed = false;
}
