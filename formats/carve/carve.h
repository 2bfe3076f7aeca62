/* Cuts any outline into few convex pieces, and links sectors that touch. */
#pragma once

#include "formats/map/draft.h"

/* Cuts the area inside rings[0] and outside the other rings into convex, counter-clockwise pieces.
 * Rings may wind either way. Returns a new array of Outlines that it owns, or an error if the rings
 * cross or enclose nothing. */
GArray *carve_outline(const Outline *rings, int ring_count, GError **error);

/* Opens a normal portal on each face that the sector shares with another, unless a portal is there
 * already or the opening would be empty. */
void carve_link_sector(Draft *draft, const char *sector_id);

/* Replaces a sector, whose outline may be concave or clockwise, with convex pieces that share a
 * `room` and are linked. Walls keep their surfaces, and portals, objects, lights and markers go to
 * the piece where they are. The largest piece keeps the id. Returns a new array of the pieces' ids,
 * which it owns. */
GPtrArray *carve_split_sector(Draft *draft, const char *sector_id, GError **error);
