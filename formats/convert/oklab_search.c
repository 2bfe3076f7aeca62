#include "formats/convert/oklab_search.h"

#include <math.h>

enum { LANES = 4, LAST = OKLAB_BLOCK_POINTS - 1, INDEX_MASK = 0xff };

void oklab_search_init(OklabSearch *search, const Oklab *points, int count) {
    int order[PALETTE_MOST_COLOURS] = {0};
    for (int index = 0; index < count; index++) {
        int place = index;
        for (; place > 0 && points[order[place - 1]].axis[0] > points[index].axis[0]; place--)
            order[place] = order[place - 1];
        order[place] = index;
    }
    search->block_count = (count + LAST) / OKLAB_BLOCK_POINTS;
    /* The lightest point is repeated to fill the last block. */
    for (int place = 0; place < search->block_count * OKLAB_BLOCK_POINTS; place++) {
        OklabBlock *block = &search->blocks[place / OKLAB_BLOCK_POINTS];
        int index = order[MIN(place, count - 1)];
        block->indices[place % OKLAB_BLOCK_POINTS] = index;
        for (int axis = 0; axis < OKLAB_AXES; axis++)
            block->axis[axis][place % OKLAB_BLOCK_POINTS] = points[index].axis[axis];
    }
    for (int step = 0, block = 0; step < 256; step++) {
        while (block < search->block_count - 1 &&
               search->blocks[block].axis[0][LAST] * 255 < (float)step)
            block++;
        search->starts[step] = (uint8_t)block;
    }
}

/* A squared distance with an index in its lowest bits, so that the least rank names the nearest
 * point, and is found with no branch. */
typedef union Rank {
    float value;
    int32_t bits;
} Rank;

static inline float rank_point(const OklabBlock *block, int place, Oklab point) {
    Oklab other = {{block->axis[0][place], block->axis[1][place], block->axis[2][place]}};
    Rank rank = {oklab_distance_squared(other, point)};
    rank.bits = (rank.bits & ~INDEX_MASK) | block->indices[place];
    return rank.value;
}

/* Written in lanes for the compiler to vectorise. */
static inline float rank_block(const OklabBlock *block, Oklab point, float best) {
    float ranks[OKLAB_BLOCK_POINTS], least[LANES];
    for (int place = 0; place < OKLAB_BLOCK_POINTS; place++)
        ranks[place] = rank_point(block, place, point);
    for (int lane = 0; lane < LANES; lane++) {
        float first = MIN(ranks[lane], ranks[lane + LANES]);
        float second = MIN(ranks[lane + 2 * LANES], ranks[lane + 3 * LANES]);
        least[lane] = MIN(first, second);
    }
    float first = MIN(least[0], least[1]), second = MIN(least[2], least[3]);
    return MIN(best, MIN(first, second));
}

/* Whether lightness alone puts a block further off than the best so far. */
static inline bool is_beyond(float gap, float best) {
    return gap * fabsf(gap) > best;
}

int oklab_search_nearest(const OklabSearch *search, Oklab point, float *distance_squared) {
    float lightness = point.axis[0];
    const OklabBlock *blocks = search->blocks;
    int start = search->starts[CLAMP((int)(lightness * 255), 0, 255)];
    float best = rank_block(&blocks[start], point, INFINITY);
    for (int block = start + 1;
         block < search->block_count && !is_beyond(blocks[block].axis[0][0] - lightness, best);
         block++)
        best = rank_block(&blocks[block], point, best);
    for (int block = start - 1;
         block >= 0 && !is_beyond(lightness - blocks[block].axis[0][LAST], best); block--)
        best = rank_block(&blocks[block], point, best);
    int32_t bits = (Rank){best}.bits;
    *distance_squared = (Rank){.bits = bits & ~INDEX_MASK}.value;
    return bits & INDEX_MASK;
}
