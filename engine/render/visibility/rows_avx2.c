/* A group's sixteen lefts are one register and its rights another, so a cut has no branch for any
 * row. rows_scalar.c is the plain twin. */
#include "engine/render/visibility/patch.h"

#include <immintrin.h>

/* The box of one side so far, lane by lane. */
typedef struct Extremes {
    __m256i left, right, top, last;
} Extremes;

static inline __m256i load(const int16_t *bounds) {
    return _mm256_load_si256((const __m256i *)bounds);
}

static inline void store(int16_t *bounds, __m256i values) {
    _mm256_store_si256((__m256i *)bounds, values);
}

static inline __m256i cutting_columns(__m256 rows, float slope, float start) {
    __m256 columns = _mm256_max_ps(rows * slope + start, _mm256_setzero_ps());
    return _mm256_cvttps_epi32(_mm256_ceil_ps(_mm256_min_ps(columns, _mm256_set1_ps(NO_LEFT))));
}

static inline void store_runs(RowGroup *group, __m256i rows, __m256i left, __m256i right,
                              Extremes *extremes) {
    __m256i is_run = _mm256_cmpgt_epi16(right, left);
    __m256i none = _mm256_andnot_si256(is_run, _mm256_set1_epi16(NO_LEFT));
    left = _mm256_or_si256(left, none);
    right = _mm256_and_si256(right, is_run);
    store(group->left, left);
    store(group->right, right);
    extremes->left = _mm256_min_epi16(extremes->left, left);
    extremes->right = _mm256_max_epi16(extremes->right, right);
    extremes->top = _mm256_min_epi16(extremes->top, _mm256_or_si256(rows, none));
    extremes->last = _mm256_max_epi16(extremes->last, _mm256_and_si256(rows, is_run));
}

static inline int16_t least(__m256i values) {
    __m128i half =
        _mm_min_epu16(_mm256_castsi256_si128(values), _mm256_extracti128_si256(values, 1));
    return (int16_t)_mm_cvtsi128_si32(_mm_minpos_epu16(half));
}

static inline int16_t greatest(__m256i values) {
    return (int16_t)~least(~values);
}

static inline PixelBox box_from(const Extremes *extremes) {
    return (PixelBox){least(extremes->left), greatest(extremes->right), least(extremes->top),
                      (int16_t)(greatest(extremes->last) + 1)};
}

static void cut(const RowGroup *groups, int first_row, int count, float slope, float start,
                RowGroup *before, RowGroup *after, PixelBox boxes[2]) {
    __m256i no_left = _mm256_set1_epi16(NO_LEFT), zero = _mm256_setzero_si256();
    Extremes first = {no_left, zero, no_left, zero}, second = first;
    __m256i rows =
        _mm256_add_epi16(_mm256_set1_epi16((int16_t)first_row),
                         _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15));
    /* In the order that packing, which keeps to each half of a register, puts right. */
    __m256 heights = _mm256_setr_ps(0, 1, 2, 3, 8, 9, 10, 11) + (float)first_row;
    for (int group = 0; group < count; group++) {
        __m256i columns = _mm256_packs_epi32(cutting_columns(heights, slope, start),
                                             cutting_columns(heights + 4, slope, start));
        __m256i left = load(groups[group].left), right = load(groups[group].right);
        store_runs(&before[group], rows, left, _mm256_min_epi16(right, columns), &first);
        store_runs(&after[group], rows, _mm256_max_epi16(left, columns), right, &second);
        rows = _mm256_add_epi16(rows, _mm256_set1_epi16(ROWS_IN_A_GROUP));
        heights += ROWS_IN_A_GROUP;
    }
    boxes[0] = box_from(&first);
    boxes[1] = box_from(&second);
}

static bool abut(const RowGroup *a, const RowGroup *b, int count) {
    __m256i is_whole = _mm256_set1_epi16(-1);
    for (int group = 0; group < count; group++) {
        __m256i left = _mm256_max_epi16(load(a[group].left), load(b[group].left));
        __m256i right = _mm256_min_epi16(load(a[group].right), load(b[group].right));
        is_whole &=
            _mm256_cmpeq_epi16(left, right) | _mm256_cmpeq_epi16(left, _mm256_set1_epi16(NO_LEFT));
    }
    return _mm256_movemask_epi8(is_whole) == -1;
}

static void unite(RowGroup *into, const RowGroup *other, int count) {
    for (int group = 0; group < count; group++) {
        store(into[group].left, _mm256_min_epi16(load(into[group].left), load(other[group].left)));
        store(into[group].right,
              _mm256_max_epi16(load(into[group].right), load(other[group].right)));
    }
}

const RowKernels row_kernels_avx2 = {cut, abut, unite};
