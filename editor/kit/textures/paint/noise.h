/* Repeatable randomness that wraps round the unit square, so that whatever is made of it tiles. */
#pragma once

#include "formats/geometry/vector.h"

/* From 0 up to 1. */
double noise_hash(int x, int y, int seed);

/* Clouds of `across` by `down` blobs, from about -1 to 1. Each further octave adds detail of half
 * the size. */
double noise_fractal(Vec2 uv, int across, int down, int octaves, int seed);

/* One of the irregular cells that the square is divided into. Distances are in cells. */
typedef struct NoiseCell {
    double pick;   /* the same all over the cell, from 0 up to 1 */
    double edge;   /* to the nearest border */
    Vec2 from_hub; /* from the point that the cell grew round */
} NoiseCell;

NoiseCell noise_cell(Vec2 uv, int across, int down, int seed);
