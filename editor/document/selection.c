#include "editor/document/selection.h"

#include "formats/map/shape.h"

struct Selection {
    GPtrArray *items;
    GHashTable *set;
};

static guint hash_item(gconstpointer key) {
    const Item *item = key;
    return (item->id ? g_str_hash(item->id) : 0) + 31 * (guint)item->index + 7 * item->kind;
}

static gboolean items_match(gconstpointer a, gconstpointer b) {
    return item_equal(*(const Item *)a, *(const Item *)b);
}

Selection *selection_new(void) {
    Selection *selection = g_new(Selection, 1);
    selection->items = g_ptr_array_new_with_free_func(g_free);
    selection->set = g_hash_table_new(hash_item, items_match);
    return selection;
}

void selection_free(Selection *selection) {
    if (selection) {
        g_hash_table_unref(selection->set);
        g_ptr_array_unref(selection->items);
        g_free(selection);
    }
}

Selection *selection_new_of(Item item) {
    Selection *selection = selection_new();
    if (item.kind != ITEM_MAP)
        selection_add(selection, item);
    return selection;
}

void selection_add(Selection *selection, Item item) {
    if (!selection_contains(selection, item)) {
        Item *copy = item_copy(item);
        g_ptr_array_add(selection->items, copy);
        g_hash_table_add(selection->set, copy);
    }
}

void selection_add_all(Selection *selection, const Selection *more) {
    for (guint i = 0; i < selection_count(more); i++)
        selection_add(selection, selection_item(more, i));
}

bool selection_contains(const Selection *selection, Item item) {
    return g_hash_table_contains(selection->set, &item);
}

guint selection_count(const Selection *selection) {
    return selection->items->len;
}

Item selection_item(const Selection *selection, guint index) {
    return *(const Item *)selection->items->pdata[index];
}

Item selection_only(const Selection *selection) {
    return selection_count(selection) == 1 ? selection_item(selection, 0) : ITEM_NONE;
}

Selection *selection_toggled(const Selection *selection, Item item) {
    Selection *copy = selection_new();
    for (guint i = 0; i < selection_count(selection); i++)
        if (!item_equal(selection_item(selection, i), item))
            selection_add(copy, selection_item(selection, i));
    if (!selection_contains(selection, item))
        selection_add(copy, item);
    return copy;
}

Selection *selection_existing(const Selection *selection, const Map *map) {
    Selection *copy = selection_new();
    for (guint i = 0; i < selection_count(selection); i++)
        if (item_exists(selection_item(selection, i), map))
            selection_add(copy, selection_item(selection, i));
    return copy;
}

Selection *selection_expanded(const Selection *selection, const Map *map) {
    Selection *copy = selection_new();
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        if (item.kind == ITEM_ROOM) {
            g_autoptr(GPtrArray) sectors = item_list_sectors(item, map);
            for (guint j = 0; j < sectors->len; j++) {
                const Record *sector = sectors->pdata[j];
                selection_add(copy, (Item){ITEM_SECTOR, sector->id, 0});
            }
        } else if (item_record(item, map)) {
            selection_add(copy, item);
        }
    }
    return copy;
}

GPtrArray *selection_list_sectors(const Selection *selection, const Map *map) {
    g_autoptr(Selection) parts = selection_expanded(selection, map);
    GPtrArray *sectors = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i);
        if (item.kind == ITEM_SECTOR)
            g_ptr_array_add(sectors, record_ref(item_record(item, map)));
    }
    return sectors;
}

Box2 selection_bounds(const Selection *selection, const Map *map) {
    Box2 bounds = BOX2_EMPTY;
    for (guint i = 0; i < selection_count(selection); i++)
        bounds = box2_union(bounds, item_bounds(selection_item(selection, i), map));
    return bounds;
}

bool selection_heights(const Selection *selection, const Map *map, double *low, double *high) {
    g_autoptr(Selection) parts = selection_expanded(selection, map);
    *low = INFINITY;
    *high = -INFINITY;
    for (guint i = 0; i < selection_count(parts); i++) {
        const Sector *sector = item_sector(selection_item(parts, i), map);
        if (sector && sector->shape.outline.count > 0) {
            Vec2 middle = outline_centre(&sector->shape.outline);
            *low = fmin(*low, shape_floor_height(&sector->shape, middle));
            *high = fmax(*high, shape_ceiling_height(&sector->shape, middle));
        }
    }
    return isfinite(*low);
}
