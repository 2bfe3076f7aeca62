/* Cuts pasted or moved rooms out of the rooms that they overlap. */
#pragma once

#include "editor/document/filter.h"
#include "formats/map/draft.h"

/* Whether each of their sectors lies exactly on one that is not among them, as a copy in place
 * does. */
bool rooms_lie_on_twins(const Map *map, const Selection *rooms);

/* The rooms take what they cover from others at their height, with the things and portals there,
 * and open on to the rest. They keep their own ids, heights and surfaces. Nothing is cut for a copy
 * in place, which is there to be moved, or where the overlap warning is silenced, or from what the
 * filter hides or locks. After a refusal the draft is as it was. */
bool edit_cut_in(Draft *draft, const ViewFilter *filter, const Selection *rooms, GError **error);
