/* Puts a painted image on a palette of ramps, as an artist would. */
#pragma once

#include "formats/texture/image.h"

/* The nearest colour by plain distance would hop from one ramp to the next for a slightly better
 * lightness, and mottle an even surface with two hues. This keeps the hue instead. */
IndexedImage *ramps_remap(const Image *image, const Palette *palette);
