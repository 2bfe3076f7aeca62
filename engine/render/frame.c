#include "engine/render/frame.h"

/* The kernels work on whole groups of blocks, and threads must not share a cache line. */
enum { ROW_ALIGNMENT = 16, BLOCK_ROWS = 4 };

Frame *frame_new(int width, int height) {
    g_assert(width >= 1 && width <= FRAME_MOST_SIDE && height >= 1 && height <= FRAME_MOST_SIDE);
    int stride = (width + ROW_ALIGNMENT - 1) / ROW_ALIGNMENT * ROW_ALIGNMENT;
    gsize rows = (gsize)(height + BLOCK_ROWS - 1) / BLOCK_ROWS * BLOCK_ROWS;
    Frame *frame = g_new(Frame, 1);
    *frame = (Frame){
        width, height, stride,
        g_aligned_alloc0(rows * (gsize)stride, sizeof(uint32_t), ROW_ALIGNMENT * sizeof(uint32_t))};
    return frame;
}

void frame_free(Frame *frame) {
    if (frame)
        g_aligned_free(frame->pixels);
    g_free(frame);
}
