/* The palette, wall textures and flats of a list of WADs. */
#pragma once

#include "formats/import/doom/wad.h"

typedef struct DoomTextures DoomTextures;

/* A texture that a surface may name. */
typedef struct DoomTexture {
    char *id;
    int width, height;
    bool is_missing; /* a placeholder stands in for it */
} DoomTexture;

/* `wads` must outlive the result. The first that has a name supplies it. */
DoomTextures *doom_textures_new(const GPtrArray *wads, GError **error);
void doom_textures_free(DoomTextures *textures);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DoomTextures, doom_textures_free)

/* Never NULL, and lasts as long as `textures`. */
const DoomTexture *doom_textures_find(DoomTextures *textures, const char *name, bool is_flat);

/* Gives the map its palette, and the textures that its surfaces name. With no PLAYPAL, the palette
 * is chosen to suit the PNG pictures. Progress runs from `from`. */
bool doom_textures_embed(DoomTextures *textures, Map *map, ImportSummary *summary,
                         const Progress *progress, double from, GError **error);
