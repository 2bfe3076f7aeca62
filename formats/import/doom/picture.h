/* The pictures in lumps: Doom's patches and flats, and the PNG files that ZDoom takes for either.
 */
#pragma once

#include "formats/import/doom/wad.h"
#include "formats/texture/image.h"

bool picture_is_png(const Lump *lump);

/* Reads only the header. Returns false if that is damaged. */
bool picture_size(const Lump *lump, bool is_flat, int *width, int *height);

/* A PNG keeps its own colours. */
Image *picture_decode(const Lump *lump, bool is_flat, const Palette *palette, GError **error);

/* Draws the part of `patch` that is not clear, with its top left corner at (x, y). */
void picture_draw(Image *image, const Image *patch, int x, int y);
