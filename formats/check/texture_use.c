#include "formats/check/texture_use.h"

#include "formats/map/references.h"

typedef struct Search {
    GHashTable *names;
    const char *replacement;
    bool is_found;
} Search;

static void note_name(const Field *field, char **id, void *names) {
    if (field->target == TABLE_TEXTURES)
        g_hash_table_add(names, *id);
}

GHashTable *texture_names_in_use(const Map *map) {
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (Table table = 0; table < TABLE_COUNT; table++) {
        MapCursor cursor = map_cursor(map, table);
        for (const Record *record; (record = map_cursor_next(&cursor));)
            record_visit_references(record, note_name, names);
    }
    return names;
}

static bool is_sought(const Field *field, const char *id, const Search *search) {
    return field->target == TABLE_TEXTURES && g_hash_table_contains(search->names, id);
}

static void note_use(const Field *field, char **id, void *data) {
    Search *search = data;
    search->is_found |= is_sought(field, *id, search);
}

GPtrArray *texture_list_users(const Map *map, GHashTable *names) {
    GPtrArray *users = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (Table table = 0; g_hash_table_size(names) > 0 && table < TABLE_COUNT; table++) {
        MapCursor cursor = map_cursor(map, table);
        for (const Record *record; (record = map_cursor_next(&cursor));) {
            Search search = {.names = names};
            record_visit_references(record, note_use, &search);
            if (search.is_found)
                g_ptr_array_add(users, record_ref(record));
        }
    }
    return users;
}

static void repaint(const Field *field, char **id, void *data) {
    const Search *search = data;
    if (is_sought(field, *id, search))
        record_set_text(id, search->replacement);
}

void texture_replace(Draft *draft, const char *from, const char *to) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(names, (gpointer)from);
    g_autoptr(GPtrArray) users = texture_list_users(draft_map(draft), names);
    for (guint i = 0; i < users->len; i++) {
        g_autoptr(Record) copy = record_copy(users->pdata[i], NULL);
        record_visit_references(copy, repaint, &(Search){.names = names, .replacement = to});
        draft_put(draft, copy);
    }
}
