/* What a map starts with. */
#pragma once

#include "formats/map/map.h"

/* No rooms, and the stock textures. */
Map *map_new_stocked(void);

/* Gives a private shape the stock wall, floor and ceiling, if the map has them. */
void shape_paint_as_new(Shape *shape, const Map *map);
