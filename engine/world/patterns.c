#include "engine/world/patterns.h"

#include "formats/map/limits.h"

enum { GRID_SIDE = 2 * UNITS_PER_METRE, SKY_WIDTH = 512, SKY_HEIGHT = 256 };

static const Colour tints[PATTERN_COUNT] = {0xb8b4ac, 0x7f8894, 0xd4d6da, 0x4f86d0};
static const Colour horizon = 0xdce8f2;

static Colour mix(Colour from, Colour to, int share, int whole) {
    int rest = whole - share;
    return colour_from_channels((colour_red(from) * rest + colour_red(to) * share) / whole,
                                (colour_green(from) * rest + colour_green(to) * share) / whole,
                                (colour_blue(from) * rest + colour_blue(to) * share) / whole);
}

/* Squares of a metre with faint quarter lines, so that a bare room shows its size. */
static Colour grid_colour(Colour tint, int column, int row) {
    int darkness = (column / UNITS_PER_METRE + row / UNITS_PER_METRE) % 2 ? 7 : 0;
    if (column % UNITS_PER_METRE == 0 || row % UNITS_PER_METRE == 0)
        darkness = 24;
    else if (column % (UNITS_PER_METRE / 4) == 0 || row % (UNITS_PER_METRE / 4) == 0)
        darkness += 4;
    return mix(tint, 0, darkness, 100);
}

Image *pattern_paint(Pattern pattern) {
    bool is_sky = pattern == PATTERN_SKY;
    Image *image = is_sky ? image_new(SKY_WIDTH, SKY_HEIGHT) : image_new(GRID_SIDE, GRID_SIDE);
    for (int row = 0; row < image->height; row++) {
        for (int column = 0; column < image->width; column++) {
            Colour colour =
                is_sky ? mix(tints[pattern], horizon, MIN(row, SKY_HEIGHT / 2), SKY_HEIGHT / 2)
                       : grid_colour(tints[pattern], column, row);
            image->pixels[row * image->width + column] = 0xff000000U | colour;
        }
    }
    return image;
}

Palette pattern_palette(void) {
    enum { STEPS = PALETTE_MOST_COLOURS / PATTERN_COUNT };
    Palette palette = {.count = PALETTE_MOST_COLOURS};
    for (int i = 0; i < palette.count; i++) {
        Pattern pattern = i / STEPS;
        palette.colours[i] =
            mix(pattern == PATTERN_SKY ? horizon : 0, tints[pattern], i % STEPS, STEPS - 1);
    }
    return palette;
}
