/* Between texture records and the images that they hold. */
#pragma once

#include "formats/map/records.h"
#include "formats/texture/image.h"

/* `source` is the original image file, or NULL. */
Texture *texture_new(const char *id, const IndexedImage *image, const Palette *palette,
                     GBytes *source);

/* Reads the header alone. Returns false if the record holds no PNG. */
bool texture_size(const Texture *texture, int *width, int *height);

/* The texels as the engine shows them. */
IndexedImage *texture_decode(const Texture *texture, const Palette *palette, GError **error);

/* 0 if the record holds no PNG. */
guint64 texture_count_texels(const Texture *texture);
