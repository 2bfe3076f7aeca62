/* A picture at each halving of its size, so that drawing it from afar is quick and does not
 * shimmer. */
#pragma once

#include "formats/texture/image.h"

#include <cairo.h>

/* A new array that owns image surfaces, from `width` by `height` down to one pixel. */
GPtrArray *mipmap_new(const Image *image, int width, int height);

/* The level to draw where a pixel on the screen steps over so many of the first level's. */
cairo_surface_t *mipmap_level(const GPtrArray *mipmap, double step);
