/* Filling by blocks of 4 by 4 pixels, two side by side at a time: a *pair*.
 *
 * Perspective, the mipmap and the light are worked out once for each block, at its middle: that is
 * *aiming*. The mipmap is the sharpest at which a pixel steps at most one texel, so the block's
 * pixels all fall within 4 by 4 texels, which are 16 adjacent bytes of each plane. *Placing* then
 * steps across the block in fixed point, and moves each texel to its pixel with a byte shuffle.
 * Nothing depends on how the camera is turned. Blocks are fixed on the screen, so the picture does
 * not depend on how patches were cut or shared between threads. */
#pragma once

#include "engine/render/fill/brush.h"

enum {
    BLOCK_SIDE = 4,
    PAIR_WIDTH = 2 * BLOCK_SIDE,
    PAIRS_AIMED_TOGETHER = 4,
    BLOCKS_AIMED_TOGETHER = 2 * PAIRS_AIMED_TOGETHER,
    BATCH_MOST_PAIRS = 128, /* few enough for their aims to stay in the first-level cache */
    AIMS_READ_AHEAD = 2,    /* past the batch's, to prefetch from */
    TEXEL_BITS = 14,        /* of fraction, which leaves two bits of a word for the texel */
};

/* A pair's top left pixel: its row in the high half, and its column in the low. */
typedef uint32_t Pair;

static inline int pair_column(Pair pair) {
    return (int)(pair & 0xffff);
}

static inline int pair_row(Pair pair) {
    return (int)(pair >> 16);
}

/* Four pairs' left blocks, then their right blocks. In `start` and the steps, the low half is the
 * way across the texture and the high half the way down. */
typedef struct Aim {
    _Alignas(32) uint32_t entry[BLOCKS_AIMED_TOGETHER]; /* of the 4 by 4 texels */
    uint32_t start[BLOCKS_AIMED_TOGETHER];              /* the first pixel's place in them */
    uint32_t column_step[BLOCKS_AIMED_TOGETHER], row_step[BLOCKS_AIMED_TOGETHER];
    /* For blue, green and red, in both halves. With no lightmap, the first serves all three. */
    uint32_t light[3][BLOCKS_AIMED_TOGETHER];
    int32_t level[BLOCKS_AIMED_TOGETHER];
} Aim;

/* Where a pair's block is in its Aim. */
static inline int aim_lane(int pair_index, int block) {
    return pair_index % PAIRS_AIMED_TOGETHER + block * PAIRS_AIMED_TOGETHER;
}

typedef struct Batch {
    const Brush *brush;
    const Patch *patch;
    const Pair *pairs; /* readable up to a multiple of PAIRS_AIMED_TOGETHER */
    int count;
    int whole_count; /* so many of the first lie wholly inside the patch */
    Aim *aims;
    Frame *frame;
    const Shades *shades; /* for a classic frame */
} Batch;

typedef void (*BatchKernel)(const Batch *batch);

/* Twins give the same results to the bit. */
void aim_scalar(const Batch *batch);
void aim_avx2(const Batch *batch);
void place_scalar(const Batch *batch);
void place_avx2(const Batch *batch);

/* These take only the mipmap and the light from the aim, and find each pixel's texel themselves. */
void place_exact(const Batch *batch);
void place_interpolated(const Batch *batch);
void place_classic(const Batch *batch);

/* The odd powers' factors in a fit of atan() from 0 to 1, good to 3e-7. */
#define ARCTANGENT_FACTORS                                                                         \
    {                                                                                              \
        0.999996111F, -0.333173679F, 0.198078141F, -0.132333366F, 0.0796235757F, -0.0336041391F,   \
            0.00681176699F                                                                         \
    }

/* The share of a sky's height that is kept from its top and bottom, where it stops. */
#define SKY_MARGIN 1e-4F

/* From a sum of luxels weighted in 64ths across and 256ths down, to light. */
#define LUXEL_SUM_TO_LIGHT ((float)LIGHT_FULL / (LUXEL_FULL * 64 * 256))
