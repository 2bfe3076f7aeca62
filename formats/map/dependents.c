#include "formats/map/dependents.h"

#include "formats/map/references.h"

/* Makes the map's own keys name `new_id` in place of the record, or clears them if that is NULL. */
static void update_settings(Draft *draft, const Record *record, const char *new_id) {
    const MapSettings *old = map_settings(draft_map(draft));
    MapSettings settings = *old;
    schema_deepen(&map_settings_schema, &settings);
    if (new_id)
        schema_redirect(&map_settings_schema, &settings, record->table, record->id, new_id);
    else
        schema_clear_references(&map_settings_schema, &settings, record->table, record->id);
    g_autoptr(Change) change = change_new();
    change_set_settings(change, &settings, old);
    if (!change_is_empty(change))
        draft_apply(draft, change);
    schema_clear(&map_settings_schema, &settings);
}

static void redirect_all(Draft *draft, GPtrArray *records, const Record *old, const char *id) {
    for (guint i = 0; i < records->len; i++) {
        g_autoptr(Record) copy = record_copy(records->pdata[i], NULL);
        if (schema_redirect(schema_of_table(copy->table), copy, old->table, old->id, id))
            draft_put(draft, copy);
    }
    g_ptr_array_unref(records);
}

void draft_rename(Draft *draft, const Record *record, const char *id) {
    const Map *map = draft_map(draft);
    g_autoptr(Record) old = record_ref(record);
    g_autoptr(Record) renamed = record_copy(old, id);
    draft_remove(draft, old->table, old->id);
    draft_put(draft, renamed);
    update_settings(draft, old, id);
    redirect_all(draft, map_list_dependents(map, old->table, old->id), old, id);
    /* The users of an asset need not be its dependents. */
    for (Table table = 0; table_schemas[old->table].is_asset && table < TABLE_COUNT; table++)
        redirect_all(draft, map_list(map, table), old, id);
}

GPtrArray *draft_detach(Draft *draft, const Record *record) {
    g_autoptr(Record) old = record_ref(record);
    draft_remove(draft, old->table, old->id);
    update_settings(draft, old, NULL);
    g_autoptr(GPtrArray) dependents = map_list_dependents(draft_map(draft), old->table, old->id);
    GPtrArray *orphans = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (guint i = 0; i < dependents->len; i++) {
        g_autoptr(Record) copy = record_copy(dependents->pdata[i], NULL);
        if (schema_clear_references(schema_of_table(copy->table), copy, old->table, old->id))
            draft_put(draft, copy);
        else
            g_ptr_array_add(orphans, record_ref(dependents->pdata[i]));
    }
    return orphans;
}

void draft_remove_with_dependents(Draft *draft, const Record *record) {
    /* A work list, since a chain of references may be as long as a table. */
    g_autoptr(GPtrArray) doomed = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    g_ptr_array_add(doomed, record_ref(record));
    for (guint i = 0; i < doomed->len; i++) {
        const Record *next = doomed->pdata[i];
        if (i > 0 && !map_get(draft_map(draft), next->table, next->id))
            continue;
        g_autoptr(GPtrArray) orphans = draft_detach(draft, next);
        for (guint j = 0; j < orphans->len; j++)
            g_ptr_array_add(doomed, record_ref(orphans->pdata[j]));
    }
}
