/* The textures of an imported maze. */
#pragma once

#include "formats/map/map.h"

/* Sets the palette, and adds a texture for each part of a sector. */
void maze_embed_textures(Map *map);

/* The caller clears it. */
Surface maze_surface(FacePart part);
