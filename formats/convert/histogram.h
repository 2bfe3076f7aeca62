/* The colours of any number of images, in fixed memory. All sums are whole numbers, so the order in
 * which images are added makes no difference. */
#pragma once

#include "formats/texture/image.h"

typedef struct Histogram Histogram;

typedef struct ColourCount {
    Colour colour;
    uint64_t count;
} ColourCount;

static inline bool pixel_is_clear(uint32_t pixel) {
    return pixel >> 24 < 128;
}

static inline Colour pixel_colour(uint32_t pixel) {
    return pixel & 0xffffff;
}

Histogram *histogram_new(void);
void histogram_free(Histogram *histogram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Histogram, histogram_free)

void histogram_add(Histogram *histogram, const Image *image);

bool histogram_has_clear(const Histogram *histogram);

/* ColourCounts of the texels that are not clear, in a fixed order. While the colours are few they
 * are `exact`; after that, each is the mean of those that agree in their top six bits. */
GArray *histogram_list(const Histogram *histogram, bool *exact);
