/* A map's colours. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBB. */
typedef uint32_t Colour;

enum { PALETTE_MOST_COLOURS = 256 };

/* What the user asked of a palette, which holds each time that it is rebuilt or lengthened. */
typedef struct PaletteOptions {
    int size;   /* the most colours; 0 if none was chosen */
    int pinned; /* so many of the first colours stay */
} PaletteOptions;

typedef struct Palette {
    int count;
    Colour colours[PALETTE_MOST_COLOURS];
    PaletteOptions options;
} Palette;

static inline int colour_red(Colour colour) {
    return (int)(colour >> 16 & 0xff);
}
static inline int colour_green(Colour colour) {
    return (int)(colour >> 8 & 0xff);
}
static inline int colour_blue(Colour colour) {
    return (int)(colour & 0xff);
}
static inline Colour colour_from_channels(int red, int green, int blue) {
    return (Colour)red << 16 | (Colour)green << 8 | (Colour)blue;
}

/* Reads "#rrggbb", in either case. */
bool colour_parse(const char *text, Colour *colour);

/* A copy to free with g_free(); NULL gives NULL. */
Palette *palette_duplicate(const Palette *palette);

/* The most colours that its options allow. */
static inline int palette_size(const Palette *palette) {
    return palette->options.size > 0 ? palette->options.size : PALETTE_MOST_COLOURS;
}

/* In the same order. False if either is NULL. */
bool palette_has_same_colours(const Palette *a, const Palette *b);

/* Compares the options too. Either may be NULL. */
bool palette_equal(const Palette *a, const Palette *b);

/* The index of the colour at the least distance in RGB, and the lowest of equals. */
int palette_nearest(const Palette *palette, Colour colour);
