/* Brings textures from one map into another. */
#pragma once

#include "formats/map/draft.h"

/* Adds to `ids`, which owns its keys and values, the id in the draft's map of each of the clip's
 * textures: that of the same picture if it is there already, and a numbered one if another picture
 * has the name. If the palette lacks any of their colours, it is rebuilt as it is for an import of
 * images. Fails if the map has no room for them. */
bool edit_adopt_textures(Draft *draft, const Map *clip, GHashTable *ids, GError **error);

/* The same picture is in a different file on each palette, so the originals are compared. */
bool textures_are_same_picture(const Texture *a, const Texture *b);
