/* A map's textures, made ready for the plan's floors when they are first wanted. */
#pragma once

#include "editor/plan/raster.h"
#include "formats/map/map.h"

typedef struct Swatch Swatch;

/* A new table of swatches, to be freed with g_hash_table_unref(). */
GHashTable *swatches_new(void);

/* Makes them follow a change of the map's textures or palette. */
void swatches_follow_change(GHashTable *swatches, const Change *change);

/* Lasts as long as the table. NULL for no `texture_id`. */
Swatch *swatch_find(GHashTable *swatches, const char *texture_id);

/* These return false if the swatch is NULL, or the map has no such picture. */
bool swatch_mean(Swatch *swatch, const Map *map, Colour *mean);

/* For a surface that is drawn at `zoom` pixels a unit. The mapping is from the drawing's X and Y.
 */
bool swatch_tiling(Swatch *swatch, const Map *map, TexelMapping mapping, double zoom,
                   Tiling *tiling);
