#include "formats/map/change.h"

static guint entry_hash(const void *key) {
    const ChangeEntry *entry = key;
    return g_str_hash(entry->id) + entry->table;
}

static gboolean entry_equal(const void *a, const void *b) {
    const ChangeEntry *first = a, *second = b;
    return first->table == second->table && g_str_equal(first->id, second->id);
}

static void entry_free(void *data) {
    ChangeEntry *entry = data;
    record_unref(entry->record);
    g_free(entry->id);
    g_free(entry);
}

Change *change_new(void) {
    Change *change = g_new0(Change, 1);
    change->entries = g_ptr_array_new_with_free_func(entry_free);
    change->index = g_hash_table_new(entry_hash, entry_equal);
    change->settings = map_settings_default();
    return change;
}

void change_free(Change *change) {
    if (!change)
        return;
    g_hash_table_unref(change->index);
    g_ptr_array_unref(change->entries);
    schema_clear(&map_settings_schema, &change->settings);
    g_free(change);
}

const ChangeEntry *change_find(const Change *change, Table table, const char *id) {
    return g_hash_table_lookup(change->index, &(ChangeEntry){.table = table, .id = (char *)id});
}

void change_set(Change *change, Table table, const char *id, const void *record) {
    ChangeEntry *entry = (ChangeEntry *)change_find(change, table, id);
    if (!entry) {
        entry = g_new(ChangeEntry, 1);
        *entry = (ChangeEntry){.table = table, .id = g_strdup(id)};
        g_ptr_array_add(change->entries, entry);
        g_hash_table_add(change->index, entry);
    }
    const Record *old = entry->record;
    entry->record = record ? record_ref(record) : NULL;
    record_unref(old);
}

void change_put(Change *change, const void *record) {
    const Record *header = record;
    change_set(change, header->table, header->id, record);
}

void change_remove(Change *change, Table table, const char *id) {
    change_set(change, table, id, NULL);
}

static guint32 key_bit(const Field *key) {
    return 1U << (key - map_settings_schema.fields);
}

void change_set_key(Change *change, const Field *key, const void *value) {
    change->keys |= key_bit(key);
    field_assign(key, field_value(key, &change->settings), value);
}

bool change_sets(const Change *change, const Field *key) {
    return change->keys & key_bit(key);
}

void change_set_settings(Change *change, const MapSettings *settings, const MapSettings *old) {
    for (const Field *key = map_settings_schema.fields; key->key; key++) {
        const void *value = field_value(key, settings);
        if (!key->extends && !(old && field_equal(key, value, field_value(key, old))))
            change_set_key(change, key, value);
    }
}

void change_set_title(Change *change, const char *title) {
    change_set_key(change, MAP_KEY(title), &title);
}

void change_set_start(Change *change, const char *marker_id) {
    change_set_key(change, MAP_KEY(start), &marker_id);
}

void change_set_player(Change *change, const PlayerSettings *player) {
    change_set_key(change, MAP_KEY(player), player);
}

void change_set_palette(Change *change, const Palette *palette) {
    change_set_key(change, MAP_KEY(palette), &palette);
}

void change_append(Change *change, const Change *later) {
    for (guint i = 0; i < later->entries->len; i++) {
        const ChangeEntry *entry = change_entry(later, i);
        change_set(change, entry->table, entry->id, entry->record);
    }
    for (const Field *key = map_settings_schema.fields; key->key; key++)
        if (change_sets(later, key))
            change_set_key(change, key, field_value(key, &later->settings));
}

bool change_is_empty(const Change *change) {
    return change->entries->len == 0 && change->keys == 0;
}
