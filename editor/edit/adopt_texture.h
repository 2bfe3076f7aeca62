/* Brings a texture from one map into another. */
#pragma once

#include "formats/map/draft.h"

/* Returns its id in the draft's map, to be freed: that of the same picture if it is there already,
 * and a numbered one if another picture has the name. Colours that the palette lacks are added
 * while there is room, and matched after that; the picture as it came is then kept as the source,
 * so that rebuilding the palette brings them back. */
char *edit_adopt_texture(Draft *draft, const Texture *texture, const Palette *palette);
