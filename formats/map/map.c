#include "formats/map/map.h"

#include "formats/geometry/box_index.h"
#include "formats/map/references.h"
#include "formats/map/texture.h"

/* Who names what: from a name to an array of records. */
typedef struct Names {
    GHashTable *dependents[TABLE_COUNT], *rooms;
} Names;

struct Map {
    GHashTable *tables[TABLE_COUNT]; /* from a record's own id to the record */
    /* The same records by id, for as long as they have only been added in that order, as from a
     * canonical file. This spares a sort, and goes through memory in the order that it was filled.
     */
    GPtrArray *in_order[TABLE_COUNT];
    MapSettings settings;
    guint64 texels;
    /* Each index is made when first asked for and kept up from then on, so that a copy is cheap and
     * a program pays only for those that it uses. */
    Names *names;
    BoxIndex *places[TABLE_COUNT];
};

static void unref_record(void *record) {
    record_unref(record);
}

/* A new array of the table's records, with no references, in the quickest order. */
static GPtrArray *borrow_records(const Map *map, Table table) {
    if (map->in_order[table])
        return g_ptr_array_copy(map->in_order[table], NULL, NULL);
    GPtrArray *records = g_ptr_array_sized_new(map_count(map, table));
    MapCursor cursor = map_cursor(map, table);
    for (const Record *record; (record = map_cursor_next(&cursor));)
        g_ptr_array_add(records, (void *)record);
    return records;
}

static void note_name(GHashTable *index, const char *name, const Record *record, bool is_added) {
    if (!name)
        return;
    GPtrArray *records = g_hash_table_lookup(index, name);
    if (!records) {
        records = g_ptr_array_new();
        g_hash_table_insert(index, g_strdup(name), records);
    }
    /* A record is listed once, however often it has the name. */
    if (!is_added)
        g_ptr_array_remove_fast(records, (void *)record);
    else if (records->len == 0 || records->pdata[records->len - 1] != record)
        g_ptr_array_add(records, (void *)record);
    if (records->len == 0)
        g_hash_table_remove(index, name);
}

typedef struct NameUpdate {
    Names *names;
    const Record *record;
    bool is_added;
    const char *last[TABLE_COUNT]; /* most faces name the same texture as the one before */
} NameUpdate;

static void note_reference(const Field *field, char **id, void *data) {
    NameUpdate *update = data;
    if (field->on_delete == ON_DELETE_KEEP || g_strcmp0(*id, update->last[field->target]) == 0)
        return;
    update->last[field->target] = *id;
    note_name(update->names->dependents[field->target], *id, update->record, update->is_added);
}

static void note_names(Names *names, const Record *record, bool is_added) {
    record_visit_references(record, note_reference,
                            &(NameUpdate){names, record, .is_added = is_added});
    if (record->table == TABLE_SECTORS)
        note_name(names->rooms, ((const Sector *)record)->room, record, is_added);
}

static GHashTable *name_index_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                 (GDestroyNotify)g_ptr_array_unref);
}

static Names *names_new(const Map *map) {
    Names *names = g_new(Names, 1);
    names->rooms = name_index_new();
    for (Table table = 0; table < TABLE_COUNT; table++)
        names->dependents[table] = name_index_new();
    for (Table table = 0; table < TABLE_COUNT; table++) {
        g_autoptr(GPtrArray) records = borrow_records(map, table);
        for (guint i = 0; i < records->len; i++)
            note_names(names, records->pdata[i], true);
    }
    return names;
}

static void names_free(Names *names) {
    for (Table table = 0; table < TABLE_COUNT; table++)
        g_hash_table_unref(names->dependents[table]);
    g_hash_table_unref(names->rooms);
    g_free(names);
}

static const Names *map_names(const Map *map) {
    Names **slot = (Names **)&map->names;
    if (g_once_init_enter(slot))
        g_once_init_leave(slot, names_new(map));
    return *slot;
}

static const BoxIndex *map_places(const Map *map, Table table) {
    BoxIndex **slot = (BoxIndex **)&map->places[table];
    if (g_once_init_enter(slot)) {
        BoxIndex *places = box_index_new();
        g_autoptr(GPtrArray) records = borrow_records(map, table);
        for (guint i = 0; i < records->len; i++)
            box_index_add(places, record_bounds(records->pdata[i]), records->pdata[i]);
        g_once_init_leave(slot, places);
    }
    return *slot;
}

Map *map_new(void) {
    Map *map = g_new0(Map, 1);
    map->settings = map_settings_default();
    for (Table table = 0; table < TABLE_COUNT; table++) {
        map->tables[table] = g_hash_table_new(g_str_hash, g_str_equal);
        map->in_order[table] = g_ptr_array_new();
    }
    return map;
}

Map *map_copy(const Map *map) {
    Map *copy = map_new();
    for (Table table = 0; table < TABLE_COUNT; table++) {
        g_autoptr(GPtrArray) records = borrow_records(map, table);
        for (guint i = 0; i < records->len; i++)
            map_put(copy, records->pdata[i]);
    }
    copy->settings = map->settings;
    schema_deepen(&map_settings_schema, &copy->settings);
    return copy;
}

void map_free(Map *map) {
    if (!map)
        return;
    g_clear_pointer(&map->names, names_free);
    for (Table table = 0; table < TABLE_COUNT; table++) {
        box_index_free(map->places[table]);
        g_autoptr(GPtrArray) records = borrow_records(map, table);
        g_ptr_array_set_free_func(records, unref_record);
        g_clear_pointer(&map->in_order[table], g_ptr_array_unref);
        g_hash_table_unref(map->tables[table]);
    }
    schema_clear(&map_settings_schema, &map->settings);
    g_free(map);
}

const MapSettings *map_settings(const Map *map) {
    return &map->settings;
}

const char *map_title(const Map *map) {
    return map->settings.title;
}

const char *map_start(const Map *map) {
    return map->settings.start;
}

const Palette *map_palette(const Map *map) {
    return map->settings.palette;
}

const PlayerSettings *map_player(const Map *map) {
    return &map->settings.player;
}

guint map_count(const Map *map, Table table) {
    return g_hash_table_size(map->tables[table]);
}

guint64 map_count_texels(const Map *map) {
    return map->texels;
}

const void *map_get(const Map *map, Table table, const char *id) {
    return id ? g_hash_table_lookup(map->tables[table], id) : NULL;
}

MapCursor map_cursor(const Map *map, Table table) {
    MapCursor cursor;
    g_hash_table_iter_init(&cursor, map->tables[table]);
    return cursor;
}

const void *map_cursor_next(MapCursor *cursor) {
    void *record = NULL;
    return g_hash_table_iter_next(cursor, NULL, &record) ? record : NULL;
}

static int compare_records(const void *a, const void *b) {
    const Record *first = *(const Record *const *)a, *second = *(const Record *const *)b;
    return first->table == second->table ? strcmp(first->id, second->id)
                                         : (int)first->table - (int)second->table;
}

/* These turn an array of borrowed records into one of the lists that callers get. */

static GPtrArray *hold(GPtrArray *records) {
    for (guint i = 0; i < records->len; i++)
        record_ref(g_ptr_array_index(records, i));
    g_ptr_array_set_free_func(records, unref_record);
    return records;
}

static GPtrArray *sort_and_hold(GPtrArray *records) {
    g_ptr_array_sort(records, compare_records);
    return hold(records);
}

GPtrArray *map_list(const Map *map, Table table) {
    GPtrArray *records = borrow_records(map, table);
    return map->in_order[table] ? hold(records) : sort_and_hold(records);
}

static GPtrArray *list_named(GHashTable *index, const char *name) {
    GPtrArray *records = name ? g_hash_table_lookup(index, name) : NULL;
    return sort_and_hold(records ? g_ptr_array_copy(records, NULL, NULL) : g_ptr_array_new());
}

GPtrArray *map_list_dependents(const Map *map, Table table, const char *id) {
    return list_named(map_names(map)->dependents[table], id);
}

GPtrArray *map_list_contents(const Map *map, const char *sector_id) {
    g_autoptr(GPtrArray) dependents = map_list_dependents(map, TABLE_SECTORS, sector_id);
    GPtrArray *contents = g_ptr_array_sized_new(dependents->len);
    for (guint i = 0; i < dependents->len; i++) {
        const Record *record = dependents->pdata[i];
        if (record->table == TABLE_PORTALS || g_strcmp0(record_sector(record), sector_id) == 0)
            g_ptr_array_add(contents, (void *)record);
    }
    return hold(contents);
}

GPtrArray *map_list_room(const Map *map, const char *room) {
    return list_named(map_names(map)->rooms, room);
}

void map_find_in_box(const Map *map, Table table, Box2 box, GPtrArray *found) {
    box_index_find(map_places(map, table), box, found);
}

GPtrArray *map_list_in_box(const Map *map, Table table, Box2 box) {
    GPtrArray *records = g_ptr_array_new();
    map_find_in_box(map, table, box, records);
    return sort_and_hold(records);
}

void map_prepare_for_edits(const Map *map) {
    map_names(map);
    map_places(map, TABLE_SECTORS);
}

Box2 map_bounds(const Map *map) {
    Box2 box = BOX2_EMPTY;
    g_autoptr(GPtrArray) sectors = borrow_records(map, TABLE_SECTORS);
    for (guint i = 0; i < sectors->len; i++)
        box = box2_union(box, record_bounds(sectors->pdata[i]));
    return box;
}

void map_remove(Map *map, Table table, const char *id) {
    const Record *record = map_get(map, table, id);
    if (!record)
        return;
    if (map->names)
        note_names(map->names, record, false);
    if (map->places[table])
        box_index_remove(map->places[table], record_bounds(record), record);
    if (table == TABLE_TEXTURES)
        map->texels -= texture_count_texels((const Texture *)record);
    g_clear_pointer(&map->in_order[table], g_ptr_array_unref);
    g_hash_table_remove(map->tables[table], id);
    record_unref(record);
}

static bool comes_last(const GPtrArray *in_order, const Record *record) {
    return in_order && (in_order->len == 0 ||
                        compare_records(&in_order->pdata[in_order->len - 1], &record) < 0);
}

void map_put(Map *map, const void *record) {
    Record *held = record_ref(record);
    if (comes_last(map->in_order[held->table], held)) {
        g_ptr_array_add(map->in_order[held->table], held);
    } else {
        map_remove(map, held->table, held->id);
        g_clear_pointer(&map->in_order[held->table], g_ptr_array_unref);
    }
    g_hash_table_insert(map->tables[held->table], held->id, held);
    if (map->names)
        note_names(map->names, held, true);
    if (map->places[held->table])
        box_index_add(map->places[held->table], record_bounds(held), held);
    if (held->table == TABLE_TEXTURES)
        map->texels += texture_count_texels(record);
}

void map_set_key(Map *map, const Field *key, const void *value) {
    field_assign(key, field_value(key, &map->settings), value);
}

void map_set_title(Map *map, const char *title) {
    map_set_key(map, MAP_KEY(title), &title);
}

void map_set_start(Map *map, const char *marker_id) {
    map_set_key(map, MAP_KEY(start), &marker_id);
}

void map_set_player(Map *map, const PlayerSettings *player) {
    map_set_key(map, MAP_KEY(player), player);
}

void map_set_palette(Map *map, const Palette *palette) {
    map_set_key(map, MAP_KEY(palette), &palette);
}

Change *map_apply(Map *map, const Change *change) {
    Change *inverse = change_new();
    for (guint i = 0; i < change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(change, i);
        const Record *old = map_get(map, entry->table, entry->id);
        if (record_equal(old, entry->record))
            continue;
        change_set(inverse, entry->table, entry->id, old);
        if (entry->record)
            map_put(map, entry->record);
        else
            map_remove(map, entry->table, entry->id);
    }
    for (const Field *key = map_settings_schema.fields; key->key; key++) {
        const void *old = field_value(key, &map->settings);
        const void *value = field_value(key, &change->settings);
        if (change_sets(change, key) && !field_equal(key, old, value)) {
            change_set_key(inverse, key, old);
            map_set_key(map, key, value);
        }
    }
    return inverse;
}
