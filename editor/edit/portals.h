/* Puts portals on walls. Each takes a stretch of wall, in place of any portal that is there. */
#pragma once

#include "editor/edit/stretch.h"
#include "formats/map/draft.h"

/* Opens a solid stretch to every sector that stands behind it. */
bool edit_open_wall(Draft *draft, const Stretch *stretch, GError **error);

/* These return the new portal's id, to be freed. */

char *edit_add_mirror(Draft *draft, const Stretch *stretch);

/* Joins the middles of the two stretches, floor to floor, by an opening that fits both. */
char *edit_add_non_euclidean(Draft *draft, const Stretch *from, const Stretch *to, GError **error);

/* Lands on a new marker at `place`. */
char *edit_add_teleporter(Draft *draft, const Stretch *from, Vec2 place, GError **error);
