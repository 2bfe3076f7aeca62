/* Adds a texture without recolouring those that the map has. */
#pragma once

#include "formats/map/draft.h"
#include "formats/texture/image.h"

/* The palette gains up to `most_new_colours` if it has room, and a map with none gets the stock
 * palette. The image is kept as the texture's source, for when the palette is rebuilt. */
void draft_add_picture(Draft *draft, const char *id, const Image *image, Dither dither,
                       int most_new_colours);

/* The same under an id that is made from the pixels, unless the map has that already: so like signs
 * share one texture. Returns the id, to be freed. */
char *draft_share_picture(Draft *draft, const char *stem, const Image *image, Dither dither,
                          int most_new_colours);
