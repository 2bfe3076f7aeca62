/* ZDoom's sloped floors and ceilings. */
#pragma once

#include "formats/import/doom/index_lists.h"
#include "formats/import/doom/level.h"

/* Sets `z` and `slope` in every plane. `lines` has each sector's lines. */
void slopes_apply(Level *level, IndexLists *lines, ImportSummary *summary);
