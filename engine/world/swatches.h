/* A world's textures, decoded when first seen. Any thread may ask for them during a frame. */
#pragma once

#include "engine/world/patterns.h"
#include "engine/world/texels.h"
#include "formats/map/map.h"
#include "formats/texture/shades.h"

#include <stdatomic.h>

typedef struct Swatches Swatches;

/* A texture's name, a pattern or a plain colour. It lasts as long as the world, whatever becomes of
 * the texture, so a change of texture leaves every paint good. */
typedef struct Swatch {
    char *texture;   /* NULL for the others */
    Pattern pattern; /* also stands in for a texture that is missing; PATTERN_COUNT for a colour */
    Colour colour;
    Texels *texels;
    atomic_uint frame; /* in which it was last asked for */
} Swatch;

Swatches *swatches_new(const Map *map);
void swatches_free(Swatches *swatches);

Swatch *swatches_find_texture(Swatches *swatches, const char *texture);
Swatch *swatches_find_pattern(Swatches *swatches, Pattern pattern);
Swatch *swatches_find_colour(Swatches *swatches, Colour colour);

const Texels *swatches_texels(Swatches *swatches, Swatch *swatch, guint frame);
const Shades *swatches_shades(Swatches *swatches);

/* The rest are for between frames. */

gsize swatches_bytes(const Swatches *swatches);

/* Drops the texels that a change has outdated. */
void swatches_follow_change(Swatches *swatches, const Change *change);

/* Drops the texels that were last asked for before this frame. */
void swatches_drop_older(Swatches *swatches, guint frame);
