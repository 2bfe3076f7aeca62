/* Filling by blocks of 4 by 4 pixels, two side by side at a time: a *pair*.
 *
 * *Setup* works out perspective, the mipmap and the light once for each block, at its middle. The
 * mipmap is the sharpest at which a pixel steps at most one texel, so the block's pixels all fall
 * within 4 by 4 texels, which are 16 adjacent bytes of each plane. *Drawing* then steps across the
 * block in fixed point, and moves each texel to its pixel with a byte shuffle. Nothing depends on
 * how the camera is turned. Blocks are fixed on the screen, so the picture does not depend on how
 * span sets were cut or shared between threads. */
#pragma once

#include "engine/render/fill/gradients.h"

enum {
    BLOCK_SIDE = 4,
    PAIR_WIDTH = 2 * BLOCK_SIDE,
    PAIRS_IN_A_GROUP = 4, /* which are set up together */
    BLOCKS_IN_A_GROUP = 2 * PAIRS_IN_A_GROUP,
    BATCH_MOST_PAIRS = 128, /* few enough for their setups to stay in the first-level cache */
    BLOCKS_READ_AHEAD = 2 * BLOCKS_IN_A_GROUP, /* past the batch's, to prefetch from */
    BATCH_SLOTS = 2 * BATCH_MOST_PAIRS + BLOCKS_READ_AHEAD,
    TEXEL_BITS = 14, /* of fraction, which leaves two bits of a word for the texel */
};

/* A pair's top left pixel: its row in the high half, and its column in the low. */
typedef uint32_t Pair;

static inline int pair_column(Pair pair) {
    return (int)(pair & 0xffff);
}

static inline int pair_row(Pair pair) {
    return (int)(pair >> 16);
}

/* A slot for each block of a batch. In `start` and the steps, the low half is the way across the
 * texture and the high half the way down. */
typedef struct BlockSetups {
    _Alignas(32) uint32_t entry[BATCH_SLOTS]; /* of the 4 by 4 texels */
    uint32_t start[BATCH_SLOTS];              /* the first pixel's place in them */
    uint32_t column_step[BATCH_SLOTS], row_step[BATCH_SLOTS];
    /* For blue, green and red, in both halves. With no lightmap, the first serves all three. */
    uint32_t light[3][BATCH_SLOTS];
    uint32_t level[BATCH_SLOTS];
} BlockSetups;

/* A group's four left blocks come first, and then its right blocks. */
static inline int block_slot(int pair_index, int block) {
    return pair_index / PAIRS_IN_A_GROUP * BLOCKS_IN_A_GROUP + block * PAIRS_IN_A_GROUP +
           pair_index % PAIRS_IN_A_GROUP;
}

typedef struct BlockBatch {
    const Gradients *gradients;
    const SpanSet *spans;
    const Pair *pairs; /* readable up to a multiple of PAIRS_IN_A_GROUP */
    int count;
    int whole_count; /* so many of the first lie wholly inside the span set */
    BlockSetups *setups;
    Frame *frame;
    const Shades *shades; /* for a classic frame */
} BlockBatch;

typedef void BlockKernel(const BlockBatch *batch);

/* These take only the mipmap and the light from the setup, and find each pixel's texel anew. */
BlockKernel draw_exact, draw_interpolated, draw_classic;

/* The greatest float under 1. A side times this is still less than the side. */
#define JUST_UNDER_ONE 0x1.fffffep-1F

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
