#pragma once

#include "formats/geometry/outline.h"

/* The convex hull of the points, which it sorts, counter-clockwise. A corner that stands out from
 * its neighbours' line by no more than `slack` is left out. Free its items. */
Outline convex_hull(Vec2 *points, int count, double slack);
