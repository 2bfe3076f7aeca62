/* Takes textures out of a map, as files. */
#pragma once

#include "formats/base/outputs.h"
#include "formats/base/progress.h"
#include "formats/map/map.h"

/* The file that a texture holds: with `prefer_source`, the original if it has one, and otherwise
 * its PNG. `ending` gets "png", "jpeg" or the like. */
GBytes *extract_texture(const Texture *texture, bool prefer_source, const char **ending);

/* Makes the folder, and writes a file for each of `ids`, a list ended by NULL, or for every texture
 * if it is empty; and palette.gpl. Files are named by id, made safe and distinct. Returns their
 * paths. `progress` may be NULL. */
GPtrArray *extract_textures(const Map *map, const char *const *ids, bool prefer_sources,
                            const char *folder, Outputs *outputs, const Progress *progress,
                            GError **error);
