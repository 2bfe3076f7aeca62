/* A small sans-serif of pen strokes, so that it is sharp at any size and density. It has the
 * printable ASCII characters; any other is drawn as a question mark. */
#pragma once

#include "formats/texture/image.h"

/* `size` is the height of a capital, in pixels. */
double font_measure(const char *text, double size);

/* Blends UTF-8 text over the image, from `x` along the baseline at `y`. */
void font_draw(Image *image, const char *text, double x, double y, double size, Colour colour);
