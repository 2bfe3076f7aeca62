/* Makes and undoes groups, and the links among copies of a prefab. edit_place_prefab(), in
 * editor/edit/clipboard/clip.h, puts a prefab down. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* Puts rooms, sectors, things and groups in a new group, inside the one that they were in. A room
 * brings its contents, but for the start, and the portals among the rooms. `name` may be NULL.
 * Returns the group as the draft has it, or NULL if there is nothing to group. */
const Group *edit_group(Draft *draft, const Selection *items, const char *name, GError **error);

/* Hands the members of each group among the items to the group around it. Returns the items, with
 * those groups replaced by their members. */
Selection *edit_ungroup(Draft *draft, const Selection *items);

/* Makes each group among the items a prefab of its own, unless it is a copy of one already. Its
 * copies are then linked to it. */
void edit_link_groups(Draft *draft, const Selection *items);

/* Makes each group among the items a plain group. Prefabs inside it stay linked. */
void edit_unlink_groups(Draft *draft, const Selection *items);

/* Unlinks the group and those around it, so that an edit inside it reaches no other copy. */
void edit_unlink_around(Draft *draft, const Group *group);

/* Groups the items, unless they are one group already, and links that. A `name` of NULL keeps the
 * one that it has. Returns the group as a new selection, or NULL as edit_group() does. */
Selection *edit_make_prefab(Draft *draft, const Selection *items, const char *name, GError **error);

/* Puts a record of the map in a group, or with NULL in none, where it is known by its id. */
void edit_set_group(Draft *draft, const Record *record, const char *group_id);
