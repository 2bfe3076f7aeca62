/* The pictures that a texture record holds. Errors name the texture. */
#pragma once

#include "formats/map/records.h"
#include "formats/texture/image.h"

/* The file in a record's `png` or `source`. */
GBytes *texture_file_from_base64(const char *base64);

/* Its `png`, in the colours stored there. */
Image *texture_load_png(const Texture *texture, GError **error);

/* Whether its `png` has a clear texel. Quick if the file has no transparency. */
bool texture_has_clear(const Texture *texture);

/* The best picture that it has: its `source`, or its `png` if it has no source that can be read.
 * It comes at the size of the `png`, so that surfaces keep their alignment. */
Image *texture_load_original(const Texture *texture, GError **error);

/* For a texture that was converted again: gives it the source of the one that it replaces or, if
 * that has none and a colour was lost, its PNG. */
void texture_inherit_source(Texture *texture, const Texture *previous);

/* Its `dither`. Version 1 of the format has no such key, so without one it is whichever method
 * turns the original into the PNG on `palette`. `original` may be NULL, to have it loaded. */
Dither texture_find_dither(const Texture *texture, const Image *original, const Palette *palette);

/* A copy whose files have no metadata, or NULL if they have none as they are. */
Texture *texture_strip_metadata(const Texture *texture);
