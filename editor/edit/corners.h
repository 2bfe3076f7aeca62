/* Edits that renumber a sector's walls. */
#pragma once

#include "formats/map/draft.h"

/* Makes one corner of any neighbours on one spot. The portals of a wall that goes, go with it, and
 * a sector left with no area is deleted. */
void edit_merge_corners(Draft *draft, const char *sector_id);
