/* Matches the contents of one copy of a prefab with those of another. A record's *path* is its
 * table and its part, after those of the groups between it and the copy. */
#pragma once

#include "editor/edit/geometry/placement.h"
#include "formats/map/draft.h"

/* A group's contents as they were when it was made. It holds a reference to each. */
typedef struct PartIndex {
    Group *group;
    GPtrArray *records, *paths; /* side by side; a group is before its members */
    GHashTable *by_path;
} PartIndex;

PartIndex *part_index_new(const Map *map, const Group *group);
void part_index_free(PartIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PartIndex, part_index_free)

/* NULL if it has none there. */
static inline const Record *part_index_find(const PartIndex *index, const char *path) {
    return g_hash_table_lookup(index->by_path, path);
}

/* Takes a point of one copy to the same point of another. */
Placement placement_between_groups(const Group *from, const Group *to);

/* Whether the two have the same sectors with the same outlines, each in its own frame. */
bool copies_have_same_rooms(const PartIndex *a, const PartIndex *b);

/* Gives groups that have just been added, an array of Records, the `prefab` of the map's copies
 * that have their shape, or one that no other group has. Paint does not count. */
void edit_link_to_copies(Draft *draft, const GPtrArray *added);
