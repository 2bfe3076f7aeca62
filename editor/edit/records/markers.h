/* Adds markers and lights. */
#pragma once

#include "formats/map/draft.h"

/* A marker on the sector's floor, which faces the side with the most room. Returns its id, which
 * lasts until the marker is next changed. */
const char *edit_add_marker(Draft *draft, const Sector *sector, Vec2 place, const char *stem);

/* Gives a map that has no start one in the middle of this sector. */
void edit_ensure_start(Draft *draft, const Sector *sector);

/* A light with every default, high in the sector. It is private, and not yet in the draft. */
Light *light_new_in(Draft *draft, const Sector *sector, Vec2 place);
