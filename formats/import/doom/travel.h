/* Finds the doors and lifts, and how far each goes. */
#pragma once

#include "formats/import/doom/groups.h"
#include "formats/import/doom/level.h"

bool travel_knows_special(int special);

/* Sets `travel` in the planes that move, and `z` to leave room for all of their way. `lines` has
 * each sector's lines. */
void travel_plan(Level *level, Groups *lines, ImportSummary *summary);
