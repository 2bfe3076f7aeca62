/* Text on a dark, rounded, half-clear panel, to lay over the view. */
#pragma once

#include "formats/geometry/outline.h"
#include "formats/texture/image.h"

/* `text` is rows ended by line breaks, and a row is cells with tabs between. Cells line up in
 * columns of labels and values by turns. A label with an empty value is a heading. `size` is the
 * height of a capital in pixels. */
Image *card_draw(const char *text, double size);

/* Its width and height. */
Vec2 card_measure(const char *text, double size);
