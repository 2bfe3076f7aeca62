/* Draws a sign's text, in any script that the installed fonts cover. */
#pragma once

#include "formats/map/records.h"
#include "formats/texture/image.h"

#define LETTERING_USUAL_FONT "Serif"

/* `size` of a sign is this many texels. */
enum { LETTERING_TYPE_TEXELS = 40 };

/* Centred, wrapped and with a margin. The text is never markup. Refuses more than a sign can hold.
 */
Image *lettering_draw(const Sign *sign, GError **error);

/* The installed font families, sorted, in a new array that ends with NULL. */
GStrv lettering_list_fonts(void);
