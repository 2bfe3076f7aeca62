/* PNG files, through libpng. */
#pragma once

#include "formats/texture/image.h"

/* The signature, then the IHDR chunk's length and name, then the width and the height. */
enum { PNG_FILE_HEADER_BYTES = 24 };

/* Reads the header alone. Returns false if it is not a PNG's. */
bool png_file_read_size(const uint8_t *data, gsize size, int *width, int *height);

/* Any kind of PNG, with its samples as stored: gamma and colour profiles are not applied. One past
 * the format's texture size is refused before it is decoded. */
Image *png_file_decode(const void *data, gsize size, GError **error);

/* An indexed PNG on the palette, in its order. Clear texels take one more entry after it, or, if it
 * is full, one that this image does not use. An image that needs all 256 as well is RGBA. */
GBytes *png_file_encode_indexed(const IndexedImage *image, const Palette *palette);

/* An RGBA PNG. */
GBytes *png_file_encode(const Image *image);

/* An RGB PNG of 0x??RRGGBB pixels, `stride` pixels from one row to the next. */
GBytes *png_file_encode_rgb(const uint32_t *pixels, int width, int height, int stride);
