/* The palette, wall textures and flats of a list of WADs. */
#pragma once

#include "formats/import/doom/wad.h"

typedef struct Art Art;

/* A texture that a surface may name. */
typedef struct ArtTexture {
    char *id;
    int width, height;
    bool is_missing; /* a placeholder stands in for it */
} ArtTexture;

/* `wads` must outlive the result. The first that has a name supplies it. */
Art *art_new(const GPtrArray *wads, GError **error);
void art_free(Art *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Art, art_free)

/* Never NULL, and lasts as long as `art`. */
const ArtTexture *art_find(Art *art, const char *name, bool is_flat);

/* Gives the map its palette, and the textures that its surfaces name. With no PLAYPAL, the palette
 * is chosen to suit the PNG pictures. Progress runs from `from`. */
bool art_embed(Art *art, Map *map, ImportSummary *summary, const Progress *progress, double from,
               GError **error);
