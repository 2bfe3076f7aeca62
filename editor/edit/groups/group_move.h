/* Keeps groups in one piece through a transform of a selection. */
#pragma once

#include "editor/document/selection.h"
#include "editor/edit/records/place_record.h"
#include "formats/map/draft.h"

typedef struct GroupMove GroupMove;

/* Notes the groups among the items, and the furniture in their rooms, before anything moves. */
GroupMove *group_move_new(Draft *draft, const Selection *items);

/* Whether the thing is in one of those groups, and so is not to be placed by itself. */
bool group_move_carries(const GroupMove *move, Item thing);

/* Places them, once the sectors are placed, and frees `move`. Furniture keeps its height over the
 * floor under its middle. If that is in a room that stayed, all of it stays. */
void group_move_finish(GroupMove *move, const PlacementContext *placing);
