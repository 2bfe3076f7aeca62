/* Images in memory. */
#pragma once

#include "formats/texture/palette.h"

enum { LIMIT_TEXTURE_SIDE = 4096 };

/* Rows run from the top, with no padding. A pixel is 0xAARRGGBB, not premultiplied. */
typedef struct Image {
    int width, height;
    uint32_t pixels[];
} Image;

/* An image on a palette. */
typedef struct IndexedImage {
    int width, height;
    uint8_t *indices;
    uint8_t *clear; /* 1 for each clear texel; NULL if none is */
} IndexedImage;

/* Starts as all zeros. */
Image *image_new(int width, int height);
void image_free(Image *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, image_free)

/* Starts as all index 0, with no `clear`. The image frees a `clear` that it is given. */
IndexedImage *indexed_image_new(int width, int height);
void indexed_image_free(IndexedImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(IndexedImage, indexed_image_free)

/* Whether they look alike as textures, in which a texel is clear or it is opaque. */
bool image_looks_same(const Image *a, const Image *b);

/* Whether the palette has the colour of every texel that is not clear. */
bool image_fits_palette(const Image *image, const Palette *palette);

/* Gives each texel its nearest palette colour; those with alpha under one half are clear. */
IndexedImage *image_to_indexed(const Image *image, const Palette *palette);

/* Clear texels come out as 0. */
Image *image_from_indexed(const IndexedImage *image, const Palette *palette);
