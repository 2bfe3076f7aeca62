/* The textures that a new map starts with. They are painted when the project is built, so these
 * calls only copy, and always give the same bytes. */
#pragma once

#include "formats/map/change.h"

/* Sets a palette and puts the textures: ashlar, bars (for veils), brick, chequer, damask-green,
 * flagstones, floorboards, grass, plaster, shimmer (for teleporters) and sky. */
Change *stock_change_new(void);

/* What a new room's walls, floor or ceiling are painted with. The caller clears it. */
Surface stock_surface(FacePart part);

/* One of the stock textures at life size, or as a sky if it is one. The caller clears it. */
Surface stock_surface_named(const char *texture);
