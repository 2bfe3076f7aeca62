/* The pictures in lumps: Doom's patches and flats, and the PNG files that ZDoom takes for either.
 */
#pragma once

#include "formats/import/doom/wad.h"
#include "formats/texture/image.h"

/* Reads only the header. Returns false if that is damaged. */
bool picture_size(const Lump *lump, bool is_flat, int *width, int *height);

IndexedImage *picture_decode(const Lump *lump, bool is_flat, const Palette *palette,
                             GError **error);

/* With every texel clear. */
IndexedImage *picture_new_clear(int width, int height);

/* Draws the part of `patch` that is not clear, with its top left corner at (x, y). */
void picture_draw(IndexedImage *image, const IndexedImage *patch, int x, int y);
