/* Regions of the screen, and the two things that are done to them: cutting and joining.
 *
 * A *patch* has at most one run of pixels in each row. A *window* is a linked list of patches. A
 * cut gives each pixel to exactly one side, so however a window is divided there is no crack and no
 * overlap, whatever the rounding. */
#pragma once

#include "engine/world/arena.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

enum { ROWS_IN_A_GROUP = 16, NO_LEFT = INT16_MAX, NO_RIGHT = 0 };

/* Runs go from `left` up to `right`. A row with none has NO_LEFT and NO_RIGHT. */
typedef struct RowGroup {
    _Alignas(64) int16_t left[ROWS_IN_A_GROUP];
    int16_t right[ROWS_IN_A_GROUP];
} RowGroup;

/* From `left` up to `right`, and from `top` up to `bottom`. */
typedef struct PixelBox {
    int16_t left, right, top, bottom;
} PixelBox;

typedef struct Patch {
    struct Patch *next;
    RowGroup *groups; /* from the one that holds row `box.top`; groups start at multiples of 16 */
    PixelBox box;     /* tight, and never empty */
} Patch;

/* The pixels where x * column + y * row + constant >= 0 are inside. */
typedef struct Line {
    double x, y, constant;
} Line;

/* What a cut leaves on each side; either may be NULL. */
typedef struct Halves {
    Patch *inside, *outside;
} Halves;

/* The loops over rows, which have a twin for each instruction set. Twins give the same results. */
typedef struct RowKernels {
    /* Divides each row at the column ceil(slope * row + start), and finds the box of each side. An
     * empty side's box has no width. `before` may be `groups`. */
    void (*cut)(const RowGroup *groups, int first_row, int count, float slope, float start,
                RowGroup *before, RowGroup *after, PixelBox boxes[2]);
    /* Whether the runs of `a` and `b` are end to end in every row that has both. */
    bool (*abut)(const RowGroup *a, const RowGroup *b, int count);
    void (*unite)(RowGroup *into, const RowGroup *other, int count);
} RowKernels;

/* Where one thread's patches live for a frame. */
typedef struct PatchStore {
    Arena patches, groups;
    const RowKernels *kernels;
} PatchStore;

static inline int pixel_box_first_group(PixelBox box) {
    return box.top / ROWS_IN_A_GROUP;
}

static inline int pixel_box_end_group(PixelBox box) {
    return (box.bottom + ROWS_IN_A_GROUP - 1) / ROWS_IN_A_GROUP;
}

static inline bool pixel_boxes_overlap(PixelBox a, PixelBox b) {
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

/* The group that holds a row of the patch's box. */
static inline RowGroup *patch_group(const Patch *patch, int row) {
    return &patch->groups[row / ROWS_IN_A_GROUP - pixel_box_first_group(patch->box)];
}

static inline void patch_push(Patch **window, Patch *patch) {
    if (patch) {
        patch->next = *window;
        *window = patch;
    }
}

/* Returns NULL when the window is used up. */
static inline Patch *patch_pop(Patch **window) {
    Patch *patch = *window;
    if (patch)
        *window = patch->next;
    return patch;
}

typedef enum { BOX_INSIDE, BOX_OUTSIDE, BOX_ACROSS } BoxSide;

/* A box is taken as a little larger than it is, so that this never disagrees with a cut. */
static inline BoxSide line_find_side(Line line, PixelBox box) {
    double middle = line.x * (box.left + box.right - 1) + line.y * (box.top + box.bottom - 1) +
                    2 * line.constant;
    double spread =
        fabs(line.x) * (box.right - box.left - 0.96) + fabs(line.y) * (box.bottom - box.top - 0.96);
    if (middle >= spread)
        return BOX_INSIDE;
    return middle < -spread ? BOX_OUTSIDE : BOX_ACROSS;
}

Patch *patch_new_box(PatchStore *store, PixelBox box);
Patch *patch_copy(PatchStore *store, const Patch *patch);

/* The part of patch_cut() that goes through the rows. */
Halves patch_cut_rows(PatchStore *store, Patch *patch, Line line);

/* Uses the patch up. */
static inline Halves patch_cut(PatchStore *store, Patch *patch, Line line) {
    BoxSide side = line_find_side(line, patch->box);
    if (side == BOX_ACROSS)
        return patch_cut_rows(store, patch, line);
    return side == BOX_INSIDE ? (Halves){patch, NULL} : (Halves){NULL, patch};
}

/* Adds a patch to a window, joined to one of the latest if it lies against that. Uses it up. */
void window_add(PatchStore *store, Patch **window, Patch *patch);

/* The same for every patch of another window. */
static inline void window_add_all(PatchStore *store, Patch **window, Patch *patches) {
    for (Patch *patch; (patch = patch_pop(&patches));)
        window_add(store, window, patch);
}

/* Takes what is inside all the lines out of `window`, and returns it. */
Patch *window_take(PatchStore *store, Patch **window, const Line *lines, int line_count);
