/* The pictures that a texture record holds. Errors name the texture. */
#pragma once

#include "formats/texture/image.h"

/* The file in a record's `png` or `source`. */
GBytes *texture_file_from_base64(const char *base64);

/* Its `png`, in the colours stored there. */
Image *texture_load_png(const Texture *texture, GError **error);

/* The best picture that it has: its `source`, or its `png` if it has no source that can be read.
 * It comes at the size of the `png`, so that surfaces keep their alignment. */
Image *texture_load_original(const Texture *texture, GError **error);
