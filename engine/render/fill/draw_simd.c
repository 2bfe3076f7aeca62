/* Draws a block in each segment, with no gather. A channel is worked on in 16 bits, two rows to a
 * segment. blocks.h has the idea, and draw_scalar.c is the plain twin. */
#include "engine/render/kernels.h"
#include "engine/render/simd/simd.h"

/* A pair is one vector, or two. */
enum { VECTORS_IN_A_PAIR = 2 / SIMD_SEGMENTS };

/* Each combination is compiled to a loop of its own. */
typedef struct DrawVariant {
    bool is_coloured; /* each channel has its own light */
    bool is_edge;     /* some of the pixels are outside the span set */
    bool blends;
} DrawVariant;

/* What is the same for the whole batch, in a place that no store can alter. */
typedef struct DrawPass {
    const uint8_t *planes;
    gsize plane_bytes;
    uint8_t *pixels;
    gsize row_bytes;
    const RowGroup *groups;
    int first_group;
} DrawPass;

/* The texels and the light of a vector's blocks. */
typedef struct BlockInputs {
    Ubytes planes[4];
    Shorts lights[3];
} BlockInputs;

/* They take each pixel's texel out of a plane: for the upper two rows, and the lower two. */
typedef struct Shuffles {
    Ubytes halves[2];
} Shuffles;

/* A vector's first block has slot `first` + `lane`, and `first` is a multiple of four. */
typedef struct BlockSlot {
    const BlockSetups *setups;
    gsize first;
    unsigned lane;
} BlockSlot;

INLINE Ushorts read_slot(const uint32_t *slots, BlockSlot slot) {
    return (Ushorts)ints_broadcast(slots + slot.first, slot.lane);
}

/* Each pixel of a row has its place across and its place down side by side. */
INLINE Ubytes make_shuffle(Ushorts upper, Ushorts lower) {
    return channels_index(shorts_weigh_twos((Shorts)(upper >> TEXEL_BITS),
                                            (Shorts)(lower >> TEXEL_BITS), TEXELS_ENTRY_BYTES));
}

INLINE Shuffles make_shuffles(BlockSlot slot) {
    Ushorts columns = {EACH_SEGMENT(0, 0, 1, 1, 2, 2, 3, 3)};
    Ushorts row_step = read_slot(slot.setups->row_step, slot);
    Ushorts first =
        read_slot(slot.setups->start, slot) + read_slot(slot.setups->column_step, slot) * columns;
    Ushorts second = first + row_step, third = second + row_step;
    return (Shuffles){{make_shuffle(first, second), make_shuffle(third, third + row_step)}};
}

INLINE Shorts light_plane(const BlockInputs *inputs, TexelPlane plane, Ubytes shuffle,
                          DrawVariant variant) {
    Ubytes texels = bytes_shuffle(inputs->planes[plane], shuffle);
    return variant.is_coloured
               ? shorts_min(channels_boost(texels, inputs->lights[plane]), shorts_splat(255))
               : channels_scale(texels, inputs->lights[0]);
}

/* The ends of two rows' spans, each under its own row's pixels. */
INLINE Shorts load_ends(const int16_t *ends) {
    int32_t both;
    memcpy(&both, ends, sizeof both);
    return (Shorts)bytes_shuffle(
        (Ubytes)ints_splat(both),
        (Ubytes){EACH_SEGMENT(0, 1, 0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 2, 3, 2, 3)});
}

/* All ones for those of two rows' pixels that are inside the span set. */
INLINE Shorts find_inside(const DrawPass *pass, Pair corner, int half) {
    const RowGroup *group = &pass->groups[pair_row(corner) / ROWS_IN_A_GROUP - pass->first_group];
    int row = pair_row(corner) % ROWS_IN_A_GROUP + 2 * half;
    Shorts columns = (Shorts){EACH_SEGMENT(0, 1, 2, 3, 0, 1, 2, 3)} +
                     (Shorts)(Ints){BY_SEGMENT(0, BLOCK_SIDE * 0x10001)} + (int16_t)corner;
    return ~(load_ends(&group->left[row]) > columns) & (load_ends(&group->right[row]) > columns);
}

/* `clearness` has each pixel's factor in both its halves. */
INLINE Ubytes lay_over(Ubytes colours, Shorts clearness, Ubytes under) {
    Shorts bytes = {EACH_SEGMENT(0, 1, 2, 3, 4, 5, 6, 7)};
    Shorts low = channels_scale(bytes_shuffle(under, channels_index(bytes)),
                                (Shorts)ints_zip((Ints)clearness, (Ints)clearness, false));
    Shorts high = channels_scale(bytes_shuffle(under, channels_index(bytes + 8)),
                                 (Shorts)ints_zip((Ints)clearness, (Ints)clearness, true));
    return bytes_add_saturating(colours, bytes_narrow(low, high));
}

INLINE void draw_two_rows(const DrawPass *pass, const BlockInputs *inputs, Pair corner, int half,
                          uint8_t *pixels, Ubytes shuffle, DrawVariant variant) {
    Shorts blue_green = light_plane(inputs, PLANE_BLUE, shuffle, variant) |
                        (Shorts)((Ushorts)light_plane(inputs, PLANE_GREEN, shuffle, variant) << 8);
    Shorts red = light_plane(inputs, PLANE_RED, shuffle, variant), clearness = {0}, inside = {0};
    if (variant.blends) {
        clearness = (Shorts)bytes_shuffle(inputs->planes[PLANE_CLEARNESS], shuffle) & 0xff;
        clearness += clearness >> 7;
    }
    if (variant.is_edge)
        inside = find_inside(pass, corner, half);
#pragma GCC unroll 2
    for (int row = 0; row < 2; row++, pixels += pass->row_bytes) {
        Ubytes colours = (Ubytes)shorts_zip(blue_green, red, row);
        if (variant.blends)
            colours = lay_over(colours, shorts_zip(clearness, clearness, row), vector_load(pixels));
        if (variant.is_edge)
            colours =
                bytes_select((Ubytes)shorts_zip(inside, inside, row), colours, vector_load(pixels));
        vector_store(pixels, colours);
    }
}

INLINE const uint8_t *find_texels(const DrawPass *pass, BlockSlot slot, int segment) {
    gsize index = slot.first + slot.lane + (gsize)segment * PAIRS_IN_A_GROUP;
    return pass->planes + (gsize)slot.setups->entry[index] * TEXELS_ENTRY_BYTES;
}

/* Past the batch's end the entry is an old one, which does no harm: a prefetch cannot fault. */
INLINE void prefetch_texels(const DrawPass *pass, BlockSlot slot) {
    slot.first += BLOCKS_READ_AHEAD;
#pragma GCC unroll 2
    for (int segment = 0; segment < SIMD_SEGMENTS; segment++) {
        const uint8_t *blue = find_texels(pass, slot, segment);
#pragma GCC unroll 3
        for (gsize plane = PLANE_BLUE; plane <= PLANE_RED; plane++)
            __builtin_prefetch(blue + plane * pass->plane_bytes);
    }
}

INLINE uint8_t *find_pixels(const DrawPass *pass, Pair pair) {
    return pass->pixels + (gsize)pair_row(pair) * pass->row_bytes +
           (gsize)pair_column(pair) * sizeof(uint32_t);
}

/* The frame is larger than the second-level cache, and the processor does not foresee the rows of a
 * narrow surface. Two pairs side by side share their cache lines, so each asks for half of them. */
INLINE void prefetch_pixels(const DrawPass *pass, Pair pair, unsigned lane) {
    const uint8_t *below =
        find_pixels(pass, pair) + (2 * BLOCK_SIDE + 2 * (gsize)(lane % 2)) * pass->row_bytes;
    __builtin_prefetch(below, 1, 2);
    __builtin_prefetch(below + pass->row_bytes, 1, 2);
}

INLINE void draw_vector(const DrawPass *pass, Pair pair, unsigned vector, BlockSlot slot,
                        Shuffles shuffles, DrawVariant variant) {
    unsigned column = vector % VECTORS_IN_A_PAIR * BLOCK_SIDE;
    Pair corner = pair + column;
    uint8_t *pixels = find_pixels(pass, pair) + column * sizeof(uint32_t);
    const uint8_t *low = find_texels(pass, slot, 0);
    const uint8_t *high = find_texels(pass, slot, SIMD_SEGMENTS - 1);
    BlockInputs inputs;
#pragma GCC unroll 4
    for (gsize plane = 0; plane < G_N_ELEMENTS(inputs.planes); plane++) {
        if (plane != PLANE_CLEARNESS || variant.blends)
            inputs.planes[plane] =
                segments_load(low + plane * pass->plane_bytes, high + plane * pass->plane_bytes);
    }
#pragma GCC unroll 3
    for (int channel = 0; channel < 3; channel++)
        inputs.lights[channel] =
            (Shorts)read_slot(slot.setups->light[variant.is_coloured ? channel : 0], slot);
    draw_two_rows(pass, &inputs, corner, 0, pixels, shuffles.halves[0], variant);
    draw_two_rows(pass, &inputs, corner, 1, pixels + 2 * pass->row_bytes, shuffles.halves[1],
                  variant);
}

INLINE void draw_pairs(const DrawPass *pass, const BlockBatch *batch, gsize first, gsize end,
                       DrawVariant variant) {
    const Pair *pairs = batch->pairs;
    const BlockSetups *setups = batch->setups;
    for (gsize index = first; index < end; index++) {
        Pair pair = pairs[index];
        unsigned lane = index % PAIRS_IN_A_GROUP;
        prefetch_pixels(pass, pair, lane);
#pragma GCC unroll 2
        for (unsigned vector = 0; vector < VECTORS_IN_A_PAIR; vector++) {
            BlockSlot slot = {setups, 2 * (index - lane) + vector * PAIRS_IN_A_GROUP, lane};
            prefetch_texels(pass, slot);
            draw_vector(pass, pair, vector, slot, make_shuffles(slot), variant);
        }
    }
}

/* The same for whole groups, where a pair is one vector. Unrolling then saves a tenth of the
 * instructions, and each pair's shuffles are made one pair early, so that nothing waits on them. */
INLINE void draw_groups(const DrawPass *pass, const BlockBatch *batch, gsize first, gsize end,
                        DrawVariant variant) {
    const Pair *pairs = batch->pairs;
    const BlockSetups *setups = batch->setups;
    Shuffles shuffles = make_shuffles((BlockSlot){setups, 2 * first, 0});
    for (gsize group = first; group < end; group += PAIRS_IN_A_GROUP) {
#pragma GCC unroll 4
        for (unsigned lane = 0; lane < PAIRS_IN_A_GROUP; lane++) {
            BlockSlot slot = {setups, 2 * group, lane};
            Shuffles next =
                make_shuffles(lane + 1 < PAIRS_IN_A_GROUP
                                  ? (BlockSlot){setups, slot.first, lane + 1}
                                  : (BlockSlot){setups, slot.first + BLOCKS_IN_A_GROUP, 0});
            Pair pair = pairs[group + lane];
            prefetch_texels(pass, slot);
            prefetch_pixels(pass, pair, lane);
            draw_vector(pass, pair, 0, slot, shuffles, variant);
            shuffles = next;
        }
    }
}

INLINE void draw_all(const BlockBatch *batch, bool is_coloured, bool blends) {
    const Texels *texels = batch->gradients->texels;
    const DrawPass pass = {texels->planes,
                           texels->plane_bytes,
                           (uint8_t *)batch->frame->pixels,
                           (gsize)batch->frame->stride * sizeof(uint32_t),
                           batch->spans->groups,
                           pixel_box_first_group(batch->spans->box)};
    gsize whole_count = (gsize)batch->whole_count, count = (gsize)batch->count, done = whole_count;
    DrawVariant whole = {is_coloured, false, blends}, edge = {is_coloured, true, blends};
    if (VECTORS_IN_A_PAIR == 1) {
        whole_count -= whole_count % PAIRS_IN_A_GROUP;
        done = count - count % PAIRS_IN_A_GROUP;
        draw_groups(&pass, batch, 0, whole_count, whole);
        draw_groups(&pass, batch, whole_count, done, edge);
    } else {
        draw_pairs(&pass, batch, 0, whole_count, whole);
    }
    draw_pairs(&pass, batch, done, count, edge);
}

void SIMD_NAME(draw_blocks)(const BlockBatch *batch) {
    bool is_coloured = batch->gradients->lightmap != NULL, blends = batch->gradients->blends;
    if (is_coloured && blends)
        draw_all(batch, true, true);
    else if (is_coloured)
        draw_all(batch, true, false);
    else if (blends)
        draw_all(batch, false, true);
    else
        draw_all(batch, false, false);
}
