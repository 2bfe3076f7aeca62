/* Chooses one palette for many images, counting the darker shades that lighting will ask for. */
#pragma once

#include "formats/convert/histogram.h"

/* All zeros, or NULL, gives the defaults. */
typedef struct QuantiseOptions {
    int most_colours;      /* 1 to 256, and no fewer than are pinned; 0 means 256 */
    const Palette *pinned; /* these come first, in their order; or NULL */
} QuantiseOptions;

/* If the images' colours fit beside the pinned ones, the palette has them all. It stops at 255 if a
 * texel is clear, which leaves an indexed PNG an entry for that. */
Palette quantise_images(const Image *const *images, int count, const QuantiseOptions *options);

/* The same, for images that need not all be in memory at once. */
Palette quantise_histogram(const Histogram *histogram, const QuantiseOptions *options);
