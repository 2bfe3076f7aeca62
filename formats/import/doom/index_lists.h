/* Lists of indexes under whole-number keys, such as a sector's lines or a tag's sectors. */
#pragma once

#include <glib.h>

typedef GHashTable IndexLists;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IndexLists, g_hash_table_unref)

/* In the order added. It lasts until its key is next added to. */
typedef struct IndexList {
    const int *items;
    int count;
} IndexList;

IndexLists *index_lists_new(void);
void index_lists_add(IndexLists *lists, int key, int item);

/* Empty if nothing has the key. */
IndexList index_lists_find(IndexLists *lists, int key);
