/* What stands in a sector or hangs on its faces: objects, lights, markers and portals' anchors. */
#pragma once

#include "formats/map/draft.h"

/* The smallest sector whose outline holds the point, or NULL. */
const Sector *sector_under_point(const Map *map, Vec2 point);

/* Where an object, a light or a marker stands on the plan. */
Vec2 thing_place(const Record *thing);

/* Keeps a private light or marker between the sector's floor and ceiling. Objects may cross them.
 */
void thing_clamp_height(Record *thing, const Sector *sector);

/* The sector that a thing from `old`, which may be NULL, belongs in at `place`. Where sectors
 * overlap it keeps to its room, or else to its storey. Over the void it is `old`. */
const Sector *thing_find_home(const Map *map, const Sector *old, Vec2 place);

/* Moves an object, a light or a marker on the plan, into whichever sector is there, and keeps its
 * height over the floor. */
void edit_move_thing(Draft *draft, const void *thing, Vec2 shift);

/* Brings along the contents of a sector that was `old` and has been altered in the draft, with the
 * same walls. They go with a sector that moves whole, and otherwise stay put while they can. */
void edit_carry_contents(Draft *draft, const Sector *old);

/* Moves whatever names one of an array of Sectors, but is not in it, to just inside it. */
void edit_settle_contents(Draft *draft, const GPtrArray *sectors);
