#include "editor/document/selection.h"

#include "formats/map/groups.h"
#include "formats/map/shape.h"

struct Selection {
    GPtrArray *items;
    GHashTable *set;
    GHashTable *faces; /* from each narrowed Item to a set of face_key()s; NULL if there is none */
};

static guint hash_item(gconstpointer key) {
    const Item *item = key;
    return (item->id ? g_str_hash(item->id) : 0) + 31 * (guint)item->index + 7 * item->kind;
}

static gboolean items_match(gconstpointer a, gconstpointer b) {
    return item_equal(*(const Item *)a, *(const Item *)b);
}

Selection *selection_new(void) {
    Selection *selection = g_new0(Selection, 1);
    selection->items = g_ptr_array_new_with_free_func(g_free);
    selection->set = g_hash_table_new(hash_item, items_match);
    return selection;
}

void selection_free(Selection *selection) {
    if (selection) {
        g_clear_pointer(&selection->faces, g_hash_table_unref);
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

static gpointer face_key(FaceName name) {
    return GINT_TO_POINTER(name.index * 4 + (int)name.part + 1);
}

static GHashTable *faces_of(const Selection *selection, Item item) {
    return selection->faces ? g_hash_table_lookup(selection->faces, &item) : NULL;
}

bool selection_is_narrowed(const Selection *selection, Item item) {
    return faces_of(selection, item) != NULL;
}

void selection_add(Selection *selection, Item item) {
    if (selection->faces)
        g_hash_table_remove(selection->faces, &item);
    if (!selection_contains(selection, item)) {
        Item *copy = item_copy(item);
        g_ptr_array_add(selection->items, copy);
        g_hash_table_add(selection->set, copy);
    }
}

static void add_face_key(Selection *selection, Item item, gpointer key) {
    if (!selection_contains(selection, item)) {
        selection_add(selection, item);
        if (!selection->faces) {
            selection->faces = g_hash_table_new_full(hash_item, items_match, g_free,
                                                     (GDestroyNotify)g_hash_table_unref);
        }
        g_hash_table_insert(selection->faces, item_copy(item), g_hash_table_new(NULL, NULL));
    }
    if (selection_is_narrowed(selection, item))
        g_hash_table_add(faces_of(selection, item), key);
}

/* Adds an item as `source` has it, but for the faces in `left_out`, which may be NULL. */
static void add_from(Selection *selection, const Selection *source, Item item,
                     GHashTable *left_out) {
    if (!selection_is_narrowed(source, item)) {
        selection_add(selection, item);
        return;
    }
    GHashTableIter cursor;
    g_hash_table_iter_init(&cursor, faces_of(source, item));
    for (gpointer key; g_hash_table_iter_next(&cursor, &key, NULL);)
        if (!left_out || !g_hash_table_contains(left_out, key))
            add_face_key(selection, item, key);
}

void selection_add_all(Selection *selection, const Selection *more) {
    for (guint i = 0; i < selection_count(more); i++)
        add_from(selection, more, selection_item(more, i), NULL);
}

static Item item_of_face(RecordFace face) {
    return face.record->table == TABLE_SECTORS && face.name.part == FACE_WALL
               ? (Item){ITEM_WALL, face.record->id, face.name.index}
               : item_of_record(face.record->table, face.record->id);
}

void selection_add_face(Selection *selection, RecordFace face) {
    Item item = item_of_face(face);
    if (item.kind == ITEM_WALL)
        selection_add(selection, item);
    else
        add_face_key(selection, item, face_key(face.name));
}

bool selection_has_face(const Selection *selection, RecordFace face) {
    Item item = item_of_face(face);
    if (item.kind == ITEM_WALL)
        return selection_contains(selection, item);
    return selection_is_narrowed(selection, item) &&
           g_hash_table_contains(faces_of(selection, item), face_key(face.name));
}

GArray *selection_list_faces(const Selection *selection, const Map *map) {
    GArray *faces = g_array_new(false, false, sizeof(RecordFace));
    g_autoptr(Selection) parts = selection_expanded(selection, map);
    for (guint i = 0; i < selection_count(parts); i++) {
        Item item = selection_item(parts, i), sector = {ITEM_SECTOR, item.id, 0};
        RecordFace face = {item_record(item, map), {FACE_WALL, item.index}};
        if (item.kind == ITEM_WALL &&
            (!selection_contains(parts, sector) || selection_is_narrowed(parts, sector)))
            g_array_append_val(faces, face);
        const Shape *shape = record_shape(face.record);
        GHashTable *keys = faces_of(parts, item);
        bool has_faces = item.kind == ITEM_SECTOR || item.kind == ITEM_OBJECT;
        for (int number = 0; has_faces && number < shape_face_count(shape); number++) {
            face.name = shape_face_name(shape, number);
            if (!keys || g_hash_table_contains(keys, face_key(face.name)))
                g_array_append_val(faces, face);
        }
    }
    return faces;
}

Selection *selection_without(const Selection *selection, const Selection *less) {
    Selection *copy = selection_new();
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        if (!selection_contains(less, item) || selection_is_narrowed(less, item))
            add_from(copy, selection, item, faces_of(less, item));
    }
    return copy;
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
            add_from(copy, selection, selection_item(selection, i), NULL);
    if (!selection_contains(selection, item))
        selection_add(copy, item);
    return copy;
}

Selection *selection_existing(const Selection *selection, const Map *map) {
    Selection *copy = selection_new();
    for (guint i = 0; i < selection_count(selection); i++)
        if (item_exists(selection_item(selection, i), map))
            add_from(copy, selection, selection_item(selection, i), NULL);
    return copy;
}

static void add_contents(Selection *selection, const Map *map, const char *group_id) {
    g_autoptr(GPtrArray) contents = group_list_contents(map, group_id);
    for (guint i = 0; i < contents->len; i++) {
        const Record *record = contents->pdata[i];
        if (record->table == TABLE_SECTORS || table_holds_things(record->table))
            selection_add(selection, item_of_record(record->table, record->id));
    }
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
        } else if (item.kind == ITEM_GROUP) {
            add_contents(copy, map, item.id);
        } else if (item_record(item, map)) {
            add_from(copy, selection, item, NULL);
        }
    }
    return copy;
}

Selection *selection_outermost(const Selection *selection, const Map *map, const char *open_group) {
    Selection *copy = selection_new();
    for (guint i = 0; i < selection_count(selection); i++)
        add_from(copy, selection, item_outermost(selection_item(selection, i), map, open_group),
                 NULL);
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
