/* Dithering for textures, which tile. Colours are mixed as sRGB values, as mipmaps mix them.
 *
 * Each function rewrites the indices of the texels of `result` that are not clear. */
#pragma once

#include "formats/convert/matcher.h"
#include "formats/texture/image.h"

#include <gio/gio.h>

void dither_by_diffusion(const Image *image, Matcher *matcher, IndexedImage *result,
                         GCancellable *cancellable);
void dither_by_pattern(const Image *image, Matcher *matcher, IndexedImage *result,
                       GCancellable *cancellable);
