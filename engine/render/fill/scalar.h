/* What the scalar kernels share. */
#pragma once

#include "engine/render/fill/blocks.h"

/* As the processor's own: the second number if either is not a number. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

/* Which of `count` equal parts of a texture a coordinate is in, wrapping round. */
static inline int wrap_into(float coordinate, int count) {
    float place = (coordinate - floorf(coordinate)) * (float)count;
    return place < (float)count ? (int)place : count - 1;
}

static inline float depth_at(const Brush *brush, float x, float y) {
    return 1 / greater(linear_at(brush->plane.nearness, x, y), LEAST_NEARNESS);
}

/* Blue's, green's and red's multipliers at a point of the screen. */
void light_at(const Brush *brush, float x, float y, float depth, uint32_t light[3]);

/* 257 takes a byte to the same share of 16 bits. */
static inline uint32_t scale_channel(uint32_t value, uint32_t multiplier) {
    return value * 257 * multiplier >> 16;
}

/* Lights the texel whose blue is at `blue`, and lays it over `*pixel` or replaces that. */
static inline void put_texel(const Brush *brush, const uint8_t *blue, const uint32_t light[3],
                             uint32_t *pixel) {
    gsize apart = brush->texels->plane_bytes;
    uint32_t clearness = brush->blends ? blue[PLANE_CLEARNESS * apart] : 0;
    uint32_t colour = 0;
    for (unsigned plane = PLANE_BLUE; plane <= PLANE_RED; plane++) {
        uint32_t value = scale_channel(blue[plane * apart], light[plane]);
        if (clearness)
            value += scale_channel(*pixel >> 8 * plane & 0xff, clearness + (clearness >> 7));
        colour |= MIN(value, 255) << 8 * plane;
    }
    *pixel = colour;
}

/* The part of one row of a block that is inside the patch, and what was aimed for it. */
typedef struct Run {
    int row, left, right;
    int span_left, span_right; /* the whole of the patch's run in that row */
    const Aim *aim;
    int lane;
    uint32_t light[3];
    uint32_t *pixels; /* the frame's row */
} Run;

static inline void for_each_run(const Batch *batch,
                                void (*fill)(const Batch *batch, const Run *run)) {
    for (int i = 0; i < 2 * batch->count; i++) {
        Pair pair = batch->pairs[i / 2];
        Run run = {.aim = &batch->aims[i / BLOCKS_AIMED_TOGETHER], .lane = aim_lane(i / 2, i % 2)};
        for (int channel = 0; channel < 3; channel++)
            run.light[channel] =
                run.aim->light[batch->brush->lightmap ? channel : 0][run.lane] & 0xffff;
        const RowGroup *group = patch_group(batch->patch, pair_row(pair));
        int column = pair_column(pair) + i % 2 * BLOCK_SIDE;
        for (run.row = pair_row(pair); run.row < pair_row(pair) + BLOCK_SIDE; run.row++) {
            run.span_left = group->left[run.row % ROWS_IN_A_GROUP];
            run.span_right = group->right[run.row % ROWS_IN_A_GROUP];
            run.left = MAX(column, run.span_left);
            run.right = MIN(column + BLOCK_SIDE, run.span_right);
            run.pixels = batch->frame->pixels + (gsize)run.row * (gsize)batch->frame->stride;
            if (run.left < run.right)
                fill(batch, &run);
        }
    }
}
