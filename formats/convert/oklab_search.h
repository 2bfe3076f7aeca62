/* Finds the nearest of up to 256 points in Oklab. */
#pragma once

#include "formats/convert/oklab.h"

enum { OKLAB_BLOCK_POINTS = 16 };

/* Points of about one lightness, laid out so that several are measured at once. */
typedef struct OklabBlock {
    float axis[OKLAB_AXES][OKLAB_BLOCK_POINTS];
    int32_t indices[OKLAB_BLOCK_POINTS]; /* where each stood in the list that was given */
} OklabBlock;

/* Threads may share one. */
typedef struct OklabSearch {
    int block_count;
    OklabBlock blocks[PALETTE_MOST_COLOURS / OKLAB_BLOCK_POINTS]; /* by rising lightness */
    uint8_t starts[256]; /* the block nearest to each lightness */
} OklabSearch;

/* `count` is at least 1. */
void oklab_search_init(OklabSearch *search, const Oklab *points, int count);

/* Distances are held to one part in 65,000, and of equals the lowest index wins. */
int oklab_search_nearest(const OklabSearch *search, Oklab point, float *distance_squared);
