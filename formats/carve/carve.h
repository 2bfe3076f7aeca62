/* Cuts any outline into few convex pieces, and links sectors that touch. */
#pragma once

#include "formats/map/draft.h"

/* Cuts the area inside rings[0] and outside the other rings into convex, counter-clockwise pieces.
 * Rings may wind either way. Returns a new array of Outlines that it owns, or an error if the rings
 * cross or enclose nothing.
 *
 * The pieces use the rings' own points and no others, and keep those in the middle of straight
 * sides. Rings may touch themselves and each other, at points or along sides; a stretch that two
 * sides share, like a spike with no width, bounds nothing and is left out. */
GArray *carve_outline(const Outline *rings, int ring_count, GError **error);

/* The same for a shape that is given a new outline, or its own: a new array of Shapes that it owns,
 * largest first. Walls that lie on an old wall keep its surface. Pieces with no volume are left
 * out, unless none has any. */
GArray *carve_shape(const Shape *shape, const Outline *outline, GError **error);

/* Opens a normal portal on each face that the sector shares with another, unless a portal is there
 * already or the opening would be empty. */
void carve_link_sector(Draft *draft, const char *sector_id);

/* The same for the faces that two sectors share. Returns how many portals it opened. */
int carve_link_pair(Draft *draft, const char *sector_id, const char *other_id);

/* Replaces a sector, whose outline may be concave or clockwise, with convex pieces that share a
 * `room` and are linked. Walls keep their surfaces, and portals, objects, lights and markers go to
 * the piece where they are. The largest piece keeps the id. Returns a new array of the pieces' ids,
 * which it owns. */
GPtrArray *carve_split_sector(Draft *draft, const char *sector_id, GError **error);

/* The same, with a new outline. A portal is removed if its wall is. */
GPtrArray *carve_reshape_sector(Draft *draft, const char *sector_id, const Outline *outline,
                                GError **error);
