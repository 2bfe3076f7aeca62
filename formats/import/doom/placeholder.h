/* What stands in for a palette or a texture that no WAD has. */
#pragma once

#include "formats/texture/image.h"

enum { PLACEHOLDER_SIDE = 64 };

Palette placeholder_palette(void);

/* A grid, in a colour that follows from the name, so that surfaces can still be told apart.
 * Each name has a picture of its own. */
IndexedImage *placeholder_texture(const char *name, const Palette *palette);
