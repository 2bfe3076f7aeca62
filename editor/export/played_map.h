/* What of a map is given away with a page. */
#pragma once

#include "formats/map/map.h"

/* A copy that plays the same, with nothing that is only the designer's: no `properties`, `silence`,
 * sources or unused textures, and no metadata in any PNG. Fails on a damaged texture. */
Map *played_map_new(const Map *map, GError **error);
