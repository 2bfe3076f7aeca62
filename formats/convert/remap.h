/* Puts an image on a palette, by distance in Oklab. */
#pragma once

#include "formats/texture/image.h"

#include "formats/map/records.h"
#include <gio/gio.h>

/* How far the texels that are not clear lie from their nearest palette colours, as 100 times the
 * distance in Oklab. Dithering does not alter it. */
typedef struct MatchScore {
    double mean;
    double p99; /* 99 texels in 100 are no further off, to the nearest 0.01 */
} MatchScore;

/* `score` and `cancellable` may be NULL. If it is cancelled, the result is not finished. */
IndexedImage *remap_image(const Image *image, const Palette *palette, Dither dither,
                          MatchScore *score, GCancellable *cancellable);
