/* Places a pair's 32 pixels with no gather: the left block is the low half of each register, and
 * the right block the high half. A channel is worked on as 16-bit words, two rows to a register.
 * blocks.h has the idea, and place_scalar.c is the plain twin. */
#include "engine/render/fill/avx2.h"

/* Each combination is compiled to a loop of its own. */
typedef struct Manner {
    bool is_coloured; /* each channel has its own light */
    bool is_edge;     /* some of the pixels are outside the patch */
    bool blends;
} Manner;

/* What is the same for the whole batch, in a place that no store can alter. */
typedef struct Setting {
    const uint8_t *planes;
    gsize plane_bytes;
    uint32_t *pixels;
    gsize stride;
    const RowGroup *groups;
    int first_group;
} Setting;

/* A pair's two blocks' texels and lights. */
typedef struct Source {
    __m256i planes[4], lights[3];
} Source;

/* The values of a pair's two blocks, each all over its own half. */
INLINE __m256i spread(const uint32_t *lanes, unsigned lane) {
    __m256i which = _mm256_set1_epi32((int)lane);
    return _mm256_castps_si256(_mm256_permutevar_ps(_mm256_castsi256_ps(load(lanes)), which));
}

/* From two rows' places to a shuffle that puts each pixel's texel in both bytes of its word. */
INLINE __m256i make_shuffle(__m256i upper, __m256i lower) {
    __m256i texels = _mm256_packus_epi16(_mm256_srli_epi16(upper, TEXEL_BITS),
                                         _mm256_srli_epi16(lower, TEXEL_BITS));
    __m256i bytes = _mm256_maddubs_epi16(texels, _mm256_set1_epi16(TEXELS_ENTRY_BYTES | 1 << 8));
    return _mm256_shuffle_epi8(bytes, _mm256_set_epi64x(0x0e0e0c0c0a0a0808, 0x0606040402020000,
                                                        0x0e0e0c0c0a0a0808, 0x0606040402020000));
}

INLINE __m256i light_plane(const Source *source, TexelPlane plane, __m256i shuffle, Manner manner) {
    __m256i texels = _mm256_shuffle_epi8(source->planes[plane], shuffle);
    __m256i lit = _mm256_mulhi_epu16(texels, source->lights[manner.is_coloured ? plane : 0]);
    return manner.is_coloured ? _mm256_min_epu16(lit, _mm256_set1_epi16(255)) : lit;
}

/* All ones in the words of the two rows' pixels that are inside the patch. */
INLINE __m256i find_inside(const Setting *setting, Pair pair, int half) {
    const RowGroup *group =
        &setting->groups[pair_row(pair) / ROWS_IN_A_GROUP - setting->first_group];
    int row = pair_row(pair) % ROWS_IN_A_GROUP + 2 * half;
    __m256i each_row = _mm256_set_epi64x(0x0302030203020302, 0x0100010001000100, 0x0302030203020302,
                                         0x0100010001000100);
    __m256i left =
        _mm256_shuffle_epi8(_mm256_broadcastd_epi32(_mm_loadu_si32(&group->left[row])), each_row);
    __m256i right =
        _mm256_shuffle_epi8(_mm256_broadcastd_epi32(_mm_loadu_si32(&group->right[row])), each_row);
    __m256i columns =
        _mm256_add_epi16(_mm256_set1_epi16((int16_t)pair),
                         _mm256_setr_epi16(0, 1, 2, 3, 0, 1, 2, 3, 4, 5, 6, 7, 4, 5, 6, 7));
    return _mm256_andnot_si256(_mm256_cmpgt_epi16(left, columns),
                               _mm256_cmpgt_epi16(right, columns));
}

/* `clearness` has each pixel's multiplier in both its words. */
INLINE __m256i lay_over(__m256i colours, __m256i clearness, __m256i under) {
    __m256i low = _mm256_mulhi_epu16(_mm256_unpacklo_epi8(under, under),
                                     _mm256_unpacklo_epi32(clearness, clearness));
    __m256i high = _mm256_mulhi_epu16(_mm256_unpackhi_epi8(under, under),
                                      _mm256_unpackhi_epi32(clearness, clearness));
    return _mm256_adds_epu8(colours, _mm256_packus_epi16(low, high));
}

INLINE void place_two_rows(const Setting *setting, const Source *source, Pair pair, int half,
                           __m256i shuffle, Manner manner) {
    __m256i blue_green = light_plane(source, PLANE_BLUE, shuffle, manner) |
                         _mm256_slli_epi16(light_plane(source, PLANE_GREEN, shuffle, manner), 8);
    __m256i red = light_plane(source, PLANE_RED, shuffle, manner);
    __m256i rows[2] = {_mm256_unpacklo_epi16(blue_green, red),
                       _mm256_unpackhi_epi16(blue_green, red)};
    uint32_t *upper =
        setting->pixels + (gsize)(pair_row(pair) + 2 * half) * setting->stride + pair_column(pair);
    uint32_t *lower = upper + setting->stride;
    if (manner.blends) {
        __m256i clearness =
            _mm256_srli_epi16(_mm256_shuffle_epi8(source->planes[PLANE_CLEARNESS], shuffle), 8);
        clearness = _mm256_add_epi16(clearness, _mm256_srli_epi16(clearness, 7));
        rows[0] = lay_over(rows[0], _mm256_unpacklo_epi16(clearness, clearness), load(upper));
        rows[1] = lay_over(rows[1], _mm256_unpackhi_epi16(clearness, clearness), load(lower));
    }
    if (manner.is_edge) {
        __m256i inside = find_inside(setting, pair, half);
        rows[0] = _mm256_blendv_epi8(load(upper), rows[0], _mm256_unpacklo_epi16(inside, inside));
        rows[1] = _mm256_blendv_epi8(load(lower), rows[1], _mm256_unpackhi_epi16(inside, inside));
    }
    store(upper, rows[0]);
    store(lower, rows[1]);
}

/* For a pair's upper two rows, and its lower two. */
typedef struct Shuffles {
    __m256i halves[2];
} Shuffles;

INLINE Shuffles make_shuffles(const Aim *aim, unsigned lane) {
    __m256i columns = _mm256_setr_epi16(0, 0, 1, 1, 2, 2, 3, 3, 0, 0, 1, 1, 2, 2, 3, 3);
    __m256i row_step = spread(aim->row_step, lane);
    __m256i first = _mm256_add_epi16(spread(aim->start, lane),
                                     _mm256_mullo_epi16(spread(aim->column_step, lane), columns));
    __m256i second = _mm256_add_epi16(first, row_step), third = _mm256_add_epi16(second, row_step);
    return (Shuffles){
        {make_shuffle(first, second), make_shuffle(third, _mm256_add_epi16(third, row_step))}};
}

INLINE const uint8_t *find_texels(const Setting *setting, const Aim *aim, unsigned lane) {
    return setting->planes + (gsize)aim->entry[lane] * TEXELS_ENTRY_BYTES;
}

/* Past the batch's end the aim is an old one, which does no harm: a prefetch cannot fault. */
INLINE void prefetch_texels(const Setting *setting, const Aim *aim, unsigned lane) {
    const uint8_t *blue = find_texels(setting, aim, lane);
#pragma GCC unroll 3
    for (gsize plane = PLANE_BLUE; plane <= PLANE_RED; plane++)
        __builtin_prefetch(blue + plane * setting->plane_bytes);
}

/* The frame is larger than the second-level cache, and the processor does not foresee the rows of a
 * narrow surface. Two pairs side by side share their cache lines, so each asks for half of them. */
INLINE void prefetch_pixels(const Setting *setting, Pair pair, unsigned lane) {
    gsize row = (gsize)pair_row(pair) + 2 * BLOCK_SIDE + 2 * (lane % 2);
    const uint32_t *below = setting->pixels + row * setting->stride + pair_column(pair);
    __builtin_prefetch(below, 1, 2);
    __builtin_prefetch(below + setting->stride, 1, 2);
}

INLINE void place_pair(const Setting *setting, Pair pair, const Aim *aim, unsigned lane,
                       Shuffles shuffles, Manner manner) {
    const uint8_t *left = find_texels(setting, aim, lane),
                  *right = find_texels(setting, aim, lane + PAIRS_AIMED_TOGETHER);
    Source source;
    gsize plane_count = manner.blends ? 4 : 3;
    int light_count = manner.is_coloured ? 3 : 1;
#pragma GCC unroll 4
    for (gsize plane = 0; plane < plane_count; plane++)
        source.planes[plane] =
            load_two(left + plane * setting->plane_bytes, right + plane * setting->plane_bytes);
#pragma GCC unroll 3
    for (int channel = 0; channel < light_count; channel++)
        source.lights[channel] = spread(aim->light[channel], lane);
    place_two_rows(setting, &source, pair, 0, shuffles.halves[0], manner);
    place_two_rows(setting, &source, pair, 1, shuffles.halves[1], manner);
}

/* Each pair's shuffles are made one pair early, so that nothing waits on them. */
INLINE Shuffles place_four(const Setting *setting, const Pair *pairs, const Aim *aim,
                           Shuffles shuffles, Manner manner) {
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < PAIRS_AIMED_TOGETHER; lane++) {
        Shuffles next = make_shuffles(aim + (lane + 1) / PAIRS_AIMED_TOGETHER,
                                      (lane + 1) % PAIRS_AIMED_TOGETHER);
        prefetch_texels(setting, aim + AIMS_READ_AHEAD, lane);
        prefetch_texels(setting, aim + AIMS_READ_AHEAD, lane + PAIRS_AIMED_TOGETHER);
        prefetch_pixels(setting, pairs[lane], lane);
        place_pair(setting, pairs[lane], aim, lane, shuffles, manner);
        shuffles = next;
    }
    return shuffles;
}

INLINE void place_all(const Batch *batch, bool is_coloured, bool blends) {
    const Texels *texels = batch->brush->texels;
    const Setting setting = {texels->planes,       texels->plane_bytes,
                             batch->frame->pixels, (gsize)batch->frame->stride,
                             batch->patch->groups, pixel_box_first_group(batch->patch->box)};
    const Pair *pairs = batch->pairs, *whole_end = pairs + batch->whole_count,
               *end = pairs + batch->count;
    const Aim *aim = batch->aims;
    Manner whole = {is_coloured, false, blends}, edge = {is_coloured, true, blends};
    Shuffles shuffles = make_shuffles(aim, 0);
    for (; pairs + PAIRS_AIMED_TOGETHER <= whole_end; pairs += PAIRS_AIMED_TOGETHER)
        shuffles = place_four(&setting, pairs, aim++, shuffles, whole);
    for (; pairs + PAIRS_AIMED_TOGETHER <= end; pairs += PAIRS_AIMED_TOGETHER)
        shuffles = place_four(&setting, pairs, aim++, shuffles, edge);
    for (unsigned lane = 0; pairs + lane < end; lane++)
        place_pair(&setting, pairs[lane], aim, lane, make_shuffles(aim, lane), edge);
}

void place_avx2(const Batch *batch) {
    bool is_coloured = batch->brush->lightmap != NULL, blends = batch->brush->blends;
    if (is_coloured && blends)
        place_all(batch, true, true);
    else if (is_coloured)
        place_all(batch, true, false);
    else if (blends)
        place_all(batch, false, true);
    else
        place_all(batch, false, false);
}
