/* Works out the floor and the ceiling that each Doom sector's room gets. */
#pragma once

#include "formats/import/doom/level.h"

/* Sets `z`, `slope` and `travel` in every plane. */
void planes_settle(Level *level, ImportSummary *summary);

/* Whether it is a ceiling that rises to the highest sky that it is joined to. */
bool plane_is_open_sky(const DoomSector *sector);
