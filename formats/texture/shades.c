#include "formats/texture/shades.h"

static int shade_channel(int value, int level) {
    return MIN((value * level + SHADE_FULL / 2) / SHADE_FULL, 255);
}

Colour colour_shade(Colour colour, int level) {
    return colour_from_channels(shade_channel(colour_red(colour), level),
                                shade_channel(colour_green(colour), level),
                                shade_channel(colour_blue(colour), level));
}

static int cube_channel(int cell, int place) {
    enum { STEPS = 1 << SHADE_CUBE_BITS };
    return (cell >> place * SHADE_CUBE_BITS) % STEPS * 255 / (STEPS - 1);
}

Shades *shades_new(const Palette *palette) {
    Shades *shades = g_new0(Shades, 1);
    shades->palette = *palette;
    for (int level = 0; level < SHADE_LEVELS; level++) {
        for (int i = 0; i < palette->count; i++) {
            Colour shaded = colour_shade(palette->colours[i], level);
            shades->table[level][i] = (uint8_t)palette_nearest(palette, shaded);
        }
    }
    for (int cell = 0; cell < (int)sizeof shades->cube; cell++) {
        Colour colour = colour_from_channels(cube_channel(cell, 2), cube_channel(cell, 1),
                                             cube_channel(cell, 0));
        shades->cube[cell] = (uint8_t)palette_nearest(palette, colour);
    }
    return shades;
}
