#include "formats/check/texture_use.h"

static const Table painted_tables[] = {TABLE_SECTORS, TABLE_PORTALS, TABLE_OBJECTS};

typedef struct Search {
    GHashTable *names;
    const char *replacement;
    bool is_found;
} Search;

static void note_name(Surface *surface, void *names) {
    if (surface->texture)
        g_hash_table_add(names, surface->texture);
}

GHashTable *texture_names_in_use(const Map *map) {
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (gsize i = 0; i < G_N_ELEMENTS(painted_tables); i++) {
        MapCursor cursor = map_cursor(map, painted_tables[i]);
        for (const Record *record; (record = map_cursor_next(&cursor));)
            record_visit_surfaces(record, note_name, names);
    }
    return names;
}

static bool is_sought(const Surface *surface, const Search *search) {
    return surface->texture && g_hash_table_contains(search->names, surface->texture);
}

static void note_use(Surface *surface, void *data) {
    Search *search = data;
    search->is_found |= is_sought(surface, search);
}

GPtrArray *texture_list_users(const Map *map, GHashTable *names) {
    GPtrArray *users = g_ptr_array_new_with_free_func((GDestroyNotify)record_unref);
    for (gsize i = 0; g_hash_table_size(names) > 0 && i < G_N_ELEMENTS(painted_tables); i++) {
        MapCursor cursor = map_cursor(map, painted_tables[i]);
        for (const Record *record; (record = map_cursor_next(&cursor));) {
            Search search = {.names = names};
            record_visit_surfaces(record, note_use, &search);
            if (search.is_found)
                g_ptr_array_add(users, record_ref(record));
        }
    }
    return users;
}

static void repaint(Surface *surface, void *data) {
    const Search *search = data;
    if (is_sought(surface, search))
        record_set_text(&surface->texture, search->replacement);
}

void texture_replace(Draft *draft, const char *from, const char *to) {
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    g_hash_table_add(names, (gpointer)from);
    g_autoptr(GPtrArray) users = texture_list_users(draft_map(draft), names);
    for (guint i = 0; i < users->len; i++) {
        g_autoptr(Record) copy = record_copy(users->pdata[i], NULL);
        record_visit_surfaces(copy, repaint, &(Search){.names = names, .replacement = to});
        draft_put(draft, copy);
    }
}
