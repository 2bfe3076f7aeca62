/* Closes the gaps in a level's outer walls. */
#pragma once

#include "formats/import/doom/level.h"

/* One-sided lines should make closed loops. Adds a line from each loose end to the nearest loose
 * start. `points` has a number under `point_count` for each vertex, shared by those on one spot. */
void gaps_close(Level *level, const int *points, int point_count, ImportSummary *summary);
