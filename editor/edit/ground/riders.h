/* What stands on a room's floor or ground, and so rises and falls with the ground: furniture, loose
 * things, and whatever rests on those. What hangs, moves or reaches the ceiling stays. */
#pragma once

#include "formats/map/draft.h"

/* Notes those in an array of Sectors, as they are now. Returns a new array. */
GArray *riders_find(const Map *map, const GPtrArray *sectors);

/* Gives them the heights over the ground that they had then. */
void edit_carry_riders(Draft *draft, const GArray *riders);
