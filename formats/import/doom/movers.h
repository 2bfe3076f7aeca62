/* Finds the doors and lifts, and how far each goes. */
#pragma once

#include "formats/import/doom/index_lists.h"
#include "formats/import/doom/level.h"

bool special_is_mover(int special);

typedef struct MoverEffect {
    DoomPlaneKind kind;
    bool rises;
} MoverEffect;

/* What setting the special off does. Returns false if it is no mover's, or one's that never stops.
 */
bool mover_effect(int special, MoverEffect *effect);

/* Sets `motion` in the planes that move, and `z` to leave room for all of their way. `lines` has
 * each sector's lines. */
void movers_plan(Level *level, IndexLists *lines, ImportSummary *summary);
