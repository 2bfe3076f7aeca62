#include "formats/import/doom/groups.h"

Groups *groups_new(void) {
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
}

void groups_add(Groups *groups, int key, int item) {
    GArray *items = g_hash_table_lookup(groups, GINT_TO_POINTER(key));
    if (!items) {
        items = g_array_new(FALSE, FALSE, sizeof(int));
        g_hash_table_insert(groups, GINT_TO_POINTER(key), items);
    }
    g_array_append_val(items, item);
}

Group groups_find(Groups *groups, int key) {
    const GArray *items = g_hash_table_lookup(groups, GINT_TO_POINTER(key));
    return items ? (Group){&g_array_index(items, int, 0), (int)items->len} : (Group){0};
}
