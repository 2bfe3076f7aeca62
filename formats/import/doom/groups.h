/* Lists of indexes under whole-number keys, such as a sector's lines or a tag's sectors. */
#pragma once

#include <glib.h>

typedef GHashTable Groups;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Groups, g_hash_table_unref)

/* In the order added. It lasts until its key is next added to. */
typedef struct Group {
    const int *items;
    int count;
} Group;

Groups *groups_new(void);
void groups_add(Groups *groups, int key, int item);

/* Empty if nothing has the key. */
Group groups_find(Groups *groups, int key);
