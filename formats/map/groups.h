/* What is in a group, and what a record is in. All of these end on a faulty map too, where a group
 * is inside itself. */
#pragma once

#include "formats/map/map.h"

/* Members of two linked copies that have one table and one part stand for each other. */
static inline const char *record_part(const Record *record) {
    return record->part ? record->part : record->id;
}

/* Its name, or else its id. */
static inline const char *group_label(const Group *group) {
    return group->name ? group->name : group->record.id;
}

/* These return records as map_list() does. */

/* Its own members, which may be groups. */
GPtrArray *group_list_members(const Map *map, const char *id);

/* Those, and the members of the groups among them, to any depth. A group is before its members. */
GPtrArray *group_list_contents(const Map *map, const char *id);

/* The groups that are copies of the prefab. Costs a pass over the groups. */
GPtrArray *prefab_list_copies(const Map *map, const char *prefab);

/* Whether the record is in that group, at any depth. */
bool record_is_in_group(const Map *map, const Record *record, const char *id);

/* The outermost group that the record is in, short of the group `within`, which may be NULL.
 * Returns NULL if there is none. */
const Group *record_outer_group(const Map *map, const Record *record, const char *within);

/* Of its sectors and things on the plan. */
Box2 group_bounds(const Map *map, const char *id);

/* The sector that its middle stands in, of those that its contents are or name; or else the first
 * of them, or NULL. */
const Sector *group_sector(const Map *map, const char *id);
