/* Finds the doors and lifts, and how far each goes. */
#pragma once

#include "formats/import/doom/groups.h"
#include "formats/import/doom/level.h"

bool travel_knows_special(int special);

typedef struct TravelEffect {
    DoomPlaneKind kind;
    bool rises;
} TravelEffect;

/* What setting the special off does. Returns false if it is no mover's, or one's that never stops.
 */
bool travel_effect(int special, TravelEffect *effect);

/* Sets `travel` in the planes that move, and `z` to leave room for all of their way. `lines` has
 * each sector's lines. */
void travel_plan(Level *level, Groups *lines, ImportSummary *summary);
