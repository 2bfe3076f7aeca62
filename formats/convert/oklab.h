/* Oklab, a space in which equal distances look about equally different. */
#pragma once

#include "formats/texture/palette.h"

enum { OKLAB_AXES = 3 };

/* Lightness from 0 to 1, then green to red, then blue to yellow. */
typedef struct Oklab {
    float axis[OKLAB_AXES];
} Oklab;

/* The linear light of each sRGB byte, after it is multiplied by a brightness. */
typedef struct OklabTable {
    float linear[256];
} OklabTable;

void oklab_table_init(OklabTable *table, double brightness);
Oklab oklab_from_colour(const OklabTable *table, Colour colour);

/* Clamped to the colours that sRGB has. */
Colour oklab_to_colour(Oklab point);

static inline float oklab_distance_squared(Oklab a, Oklab b) {
    float lightness = a.axis[0] - b.axis[0];
    float red = a.axis[1] - b.axis[1];
    float yellow = a.axis[2] - b.axis[2];
    return lightness * lightness + red * red + yellow * yellow;
}
