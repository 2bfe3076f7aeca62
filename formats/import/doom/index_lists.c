#include "formats/import/doom/index_lists.h"

IndexLists *index_lists_new(void) {
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
}

void index_lists_add(IndexLists *lists, int key, int item) {
    GArray *items = g_hash_table_lookup(lists, GINT_TO_POINTER(key));
    if (!items) {
        items = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(lists, GINT_TO_POINTER(key), items);
    }
    g_array_append_val(items, item);
}

IndexList index_lists_find(IndexLists *lists, int key) {
    const GArray *items = g_hash_table_lookup(lists, GINT_TO_POINTER(key));
    return items ? (IndexList){&g_array_index(items, int, 0), (int)items->len} : (IndexList){0};
}
