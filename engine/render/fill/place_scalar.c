/* The plain twin of place_avx2.c. blocks.h has the idea. */
#include "engine/render/fill/scalar.h"

/* Which of the four texels, along the way whose numbers are `shift` bits up. */
static inline unsigned find_texel(const Run *run, int shift, int column) {
    const Aim *aim = run->aim;
    uint32_t place = (aim->start[run->lane] >> shift) +
                     (aim->column_step[run->lane] >> shift) * (unsigned)(column % BLOCK_SIDE) +
                     (aim->row_step[run->lane] >> shift) * (unsigned)(run->row % BLOCK_SIDE);
    return (place & 0xffff) >> TEXEL_BITS;
}

static inline void fill_run(const Batch *batch, const Run *run) {
    const uint8_t *texels =
        texels_at(batch->brush->texels, PLANE_BLUE, (int32_t)run->aim->entry[run->lane]);
    for (int column = run->left; column < run->right; column++)
        put_texel(batch->brush,
                  texels + find_texel(run, 0, column) * TEXELS_ENTRY_BYTES +
                      find_texel(run, 16, column),
                  run->light, &run->pixels[column]);
}

void place_scalar(const Batch *batch) {
    for_each_run(batch, fill_run);
}
