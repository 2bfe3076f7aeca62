/* Edits that renumber a sector's walls. */
#pragma once

#include "editor/edit/geometry/wall.h"
#include "formats/map/draft.h"

/* Divides a wall at points that lie on it, in order. Its portals stay where they are. */
void edit_insert_corners(Draft *draft, Wall wall, const Outline *points);

/* A copy of the outline with more points after the one at `index`. Free its items. */
Outline outline_with_points(const Outline *outline, int index, const Outline *points);

/* Makes one corner of any neighbours on one spot. The portals of a wall that goes, go with it, and
 * a sector left with no area is deleted. */
void edit_merge_corners(Draft *draft, const char *sector_id);
