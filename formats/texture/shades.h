/* Lighting within a palette: for each colour and each level of light, the colour to show. */
#pragma once

#include "formats/texture/palette.h"

enum {
    SHADE_FULL = 32,   /* the level at which colours are themselves */
    SHADE_LEVELS = 64, /* those past SHADE_FULL brighten */
    SHADE_CUBE_BITS = 5,
};

typedef struct Shades {
    Palette palette;
    uint8_t table[SHADE_LEVELS][PALETTE_MOST_COLOURS];
    uint8_t cube[1 << 3 * SHADE_CUBE_BITS];
} Shades;

/* The colour at that level of light, before it is put back on a palette. */
Colour colour_shade(Colour colour, int level);

/* Free with g_free(). */
Shades *shades_new(const Palette *palette);

/* The index of a palette colour near any colour: quick, and less exact than palette_nearest(). */
static inline int shades_find(const Shades *shades, int red, int green, int blue) {
    enum { DROPPED = 8 - SHADE_CUBE_BITS };
    return shades->cube[(red >> DROPPED << SHADE_CUBE_BITS | green >> DROPPED) << SHADE_CUBE_BITS |
                        blue >> DROPPED];
}
