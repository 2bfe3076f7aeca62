/* The textures of an imported maze. */
#pragma once

#include "formats/map/map.h"

/* Sets the palette, and adds a texture for each part of a sector. */
void masonry_embed(Map *map);

/* The caller clears it. */
Surface masonry_surface(FacePart part);
