/* Aims eight blocks at once, one in each lane. blocks.h has the idea, and aim_scalar.c is the plain
 * twin, with the same names and the same order of arithmetic.
 *
 * From a pixel to its texel is one chain of over a hundred cycles, too long for the processor to
 * overlap with the next. So each step is a short loop of its own over the whole batch. */
#include "engine/render/fill/avx2.h"

typedef struct Slope {
    __m256 at, per_column, per_row;
} Slope;

typedef struct Course {
    __m256i first, least, column_step, row_step;
} Course;

/* What the steps hand on, for eight blocks. */
typedef struct Work {
    __m256 x, y, depth, fade;
    Slope slopes[2];
    __m256 shares[2]; /* how far into the texture the block's least coordinate is, from 0 to 1 */
    __m256i luxel, sideways, upright;
} Work;

typedef struct Pass {
    Brush brush; /* a copy, so that the compiler knows that no store alters it */
    Work *works;
    Aim *aims;
    int count;
} Pass;

INLINE __m256 all(float value) {
    return _mm256_set1_ps(value);
}

INLINE __m256 magnitude(__m256 values) {
    return _mm256_andnot_ps(all(-0.0F), values);
}

INLINE __m256 clamp(__m256 values, float low, float high) {
    return _mm256_min_ps(_mm256_max_ps(values, all(low)), all(high));
}

INLINE __m256 evaluate(Linear linear, __m256 x, __m256 y) {
    return linear.x * x + linear.y * y + linear.constant;
}

/* Each lane's low half from `low`, and its high half from the low half of `high`. */
INLINE __m256i pack_halves(__m256i low, __m256i high) {
    return _mm256_blend_epi16(low, _mm256_slli_epi32(high, 16), 0xaa);
}

INLINE __m256 slope_spread(Slope slope) {
    return magnitude(slope.per_column) + magnitude(slope.per_row);
}

INLINE __m256 bearing_of(__m256 east, __m256 north) {
    static const float factors[] = ARCTANGENT_FACTORS;
    __m256 ratio = _mm256_min_ps(magnitude(east), magnitude(north)) /
                   _mm256_max_ps(_mm256_max_ps(magnitude(east), magnitude(north)), all(FLT_MIN));
    __m256 sum = all(factors[G_N_ELEMENTS(factors) - 1]);
#pragma GCC unroll 8
    for (size_t i = G_N_ELEMENTS(factors) - 1; i > 0; i--)
        sum = sum * (ratio * ratio) + factors[i - 1];
    __m256 angle = sum * ratio;
    angle = _mm256_blendv_ps(angle, (float)G_PI_2 - angle,
                             _mm256_cmp_ps(magnitude(north), magnitude(east), _CMP_GT_OQ));
    angle = _mm256_blendv_ps(angle, (float)G_PI - angle, east);
    return _mm256_or_ps(angle, _mm256_and_ps(north, all(-0.0F)));
}

INLINE Slope stop_at_edges(Slope down) {
    __m256 at = clamp(down.at, SKY_MARGIN, 1 - SKY_MARGIN);
    __m256 room = _mm256_min_ps(at - SKY_MARGIN, (1 - SKY_MARGIN) - at);
    __m256 share = _mm256_min_ps(room / (slope_spread(down) * 1.5F), all(1));
    return (Slope){at, down.per_column * share, down.per_row * share};
}

INLINE __m256i level_side(int side, __m256i level) {
    return _mm256_max_epi32(_mm256_srlv_epi32(_mm256_set1_epi32(side), level),
                            _mm256_set1_epi32(1));
}

INLINE __m256i level_start(const Texels *texels, __m256i level) {
    const __m256i *table = (const __m256i *)texels->level_starts;
    __m256i low = _mm256_permutevar8x32_epi32(_mm256_loadu_si256(table), level);
    if (texels->top_level < 8)
        return low;
    __m256i high = _mm256_permutevar8x32_epi32(_mm256_loadu_si256(table + 1), level);
    return _mm256_blendv_epi8(low, high, _mm256_cmpgt_epi32(level, _mm256_set1_epi32(7)));
}

INLINE void store_light(uint32_t *lanes, __m256 light) {
    __m256i whole = _mm256_cvttps_epi32(light + 0.5F);
    store(lanes, pack_halves(whole, whole));
}

/* Eight loads and a transpose, since gathers are slow on many processors. */
INLINE void load_luxels(const Luxel *luxels, const __m256i *which, __m256i channels[3]) {
    uint32_t lanes[BLOCKS_AIMED_TOGETHER];
    memcpy(lanes, which, sizeof lanes);
    __m256i both[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++)
        both[i] = load_two(&luxels[lanes[i]], &luxels[lanes[i + 4]]);
    __m256i first = _mm256_unpacklo_epi32(both[0], both[1]),
            second = _mm256_unpacklo_epi32(both[2], both[3]);
    channels[0] = _mm256_unpacklo_epi64(first, second);
    channels[1] = _mm256_unpackhi_epi64(first, second);
    channels[2] = _mm256_unpacklo_epi64(_mm256_unpackhi_epi32(both[0], both[1]),
                                        _mm256_unpackhi_epi32(both[2], both[3]));
}

INLINE void find_middle(const Pair *four, Work *work) {
    __m256i pairs = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)four));
    __m256 within = _mm256_setr_m128(_mm_set1_ps(1.5F), _mm_set1_ps(BLOCK_SIDE + 1.5F));
    work->x = _mm256_cvtepi32_ps(pairs & _mm256_set1_epi32(0xffff)) + within;
    work->y = _mm256_cvtepi32_ps(_mm256_srli_epi32(pairs, 16)) + 1.5F;
}

INLINE Slope slope_on_plane(Linear over_depth, Linear nearness, const Work *work) {
    __m256 depth = work->depth, at = evaluate(over_depth, work->x, work->y) * depth;
    return (Slope){at, (over_depth.x - at * nearness.x) * depth,
                   (over_depth.y - at * nearness.y) * depth};
}

INLINE void find_slopes_on_plane(const Pass *pass, const Pair *pairs) {
    const Brush *brush = &pass->brush;
    for (Work *work = pass->works; work < pass->works + pass->count;
         work++, pairs += PAIRS_AIMED_TOGETHER) {
        find_middle(pairs, work);
        work->depth = 1 / _mm256_max_ps(evaluate(brush->plane.nearness, work->x, work->y),
                                        all(LEAST_NEARNESS));
    }
    for (Work *work = pass->works; work < pass->works + pass->count; work++) {
        Slope across = slope_on_plane(brush->plane.across, brush->plane.nearness, work);
        Slope down = slope_on_plane(brush->plane.down, brush->plane.nearness, work);
        work->slopes[0] = across;
        work->slopes[1] = down;
    }
}

INLINE void find_slopes_on_sky(const Pass *pass, const Pair *pairs) {
    const Brush *brush = &pass->brush;
    Linear to_east = brush->sky.east, to_north = brush->sky.north, to_up = brush->sky.up;
    for (Work *work = pass->works; work < pass->works + pass->count;
         work++, pairs += PAIRS_AIMED_TOGETHER) {
        find_middle(pairs, work);
        __m256 east = evaluate(to_east, work->x, work->y),
               north = evaluate(to_north, work->x, work->y), up = evaluate(to_up, work->x, work->y);
        __m256 over_square = 1 / _mm256_max_ps(east * east + north * north, all(LEAST_NEARNESS));
        __m256 turning = over_square * brush->sky.across_per_radian;
        __m256 rising = _mm256_sqrt_ps(over_square) * brush->sky.down_per_slope,
               lean = up * over_square;
        work->x = east;
        work->y = north;
        work->slopes[0].per_column = (east * to_north.x - north * to_east.x) * turning;
        work->slopes[0].per_row = (east * to_north.y - north * to_east.y) * turning;
        work->slopes[1] =
            (Slope){up * rising + brush->sky.down,
                    (to_up.x - lean * (east * to_east.x + north * to_north.x)) * rising,
                    (to_up.y - lean * (east * to_east.y + north * to_north.y)) * rising};
    }
    for (Work *work = pass->works; work < pass->works + pass->count; work++) {
        work->slopes[0].at =
            bearing_of(work->x, work->y) * brush->sky.across_per_radian + brush->sky.across;
        work->slopes[1] = stop_at_edges(work->slopes[1]);
    }
}

INLINE __m256 fade_at(const Brush *brush, __m256 depth) {
    __m256 way = clamp((depth - FADE_START) * (1 / FADE_RANGE), 0, 1);
    return 1 - way * (2 - way) * brush->fade_loss;
}

INLINE void find_light(const Pass *pass) {
    const Brush *brush = &pass->brush;
    if (brush->fade_loss == 0) {
        for (int i = 0; i < pass->count; i++)
            store_light(pass->aims[i].light[0], all(brush->light));
        return;
    }
    for (int i = 0; i < pass->count; i++)
        store_light(pass->aims[i].light[0], fade_at(brush, pass->works[i].depth) * brush->light);
}

INLINE void find_luxels(const Pass *pass) {
    const Brush *brush = &pass->brush;
    int width = brush->lightmap->width, height = brush->lightmap->height;
    for (Work *work = pass->works; work < pass->works + pass->count; work++) {
        __m256 x = work->x, y = work->y, depth = work->depth;
        __m256i across = _mm256_cvttps_epi32(
            clamp(evaluate(brush->plane.luxel_across, x, y) * depth, 0, (float)(width - 1)) * 64);
        __m256i down = _mm256_cvttps_epi32(
            clamp(evaluate(brush->plane.luxel_down, x, y) * depth, 0, (float)(height - 1)) * 256);
        __m256i right = across & _mm256_set1_epi32(63), lower = down & _mm256_set1_epi32(255);
        __m256i sideways =
            _mm256_sub_epi32(_mm256_set1_epi32(64), right) | _mm256_slli_epi32(right, 8);
        work->luxel = _mm256_add_epi32(
            _mm256_madd_epi16(_mm256_srli_epi32(down, 8), _mm256_set1_epi32(width)),
            _mm256_srli_epi32(across, 6));
        work->sideways = pack_halves(sideways, sideways);
        work->upright = pack_halves(_mm256_sub_epi32(_mm256_set1_epi32(256), lower), lower);
        work->fade = fade_at(brush, depth);
    }
}

INLINE void find_lamplight(const Pass *pass) {
    find_luxels(pass);
    const Luxel *luxels = pass->brush.lightmap->luxels;
    for (int i = 0; i < pass->count; i++) {
        const Work *work = &pass->works[i];
        __m256i corners[3];
        load_luxels(luxels, &work->luxel, corners);
#pragma GCC unroll 3
        for (int channel = 0; channel < 3; channel++) {
            __m256i sum = _mm256_madd_epi16(_mm256_maddubs_epi16(corners[channel], work->sideways),
                                            work->upright);
            store_light(pass->aims[i].light[channel],
                        work->fade *
                            (_mm256_cvtepi32_ps(sum) * LUXEL_SUM_TO_LIGHT + pass->brush.light));
        }
    }
}

INLINE __m256 wrap(__m256 coordinate) {
    return coordinate - _mm256_floor_ps(coordinate);
}

INLINE void choose_levels(const Pass *pass) {
    float width = (float)pass->brush.texels->width, height = (float)pass->brush.texels->height;
    for (int i = 0; i < pass->count; i++) {
        Work *work = &pass->works[i];
        __m256 across = slope_spread(work->slopes[0]), down = slope_spread(work->slopes[1]);
        __m256i step = _mm256_castps_si256(_mm256_max_ps(across * width, down * height));
        __m256i level = _mm256_srai_epi32(
            _mm256_add_epi32(step, _mm256_set1_epi32(0x7fffff - (127 << 23))), 23);
        store(pass->aims[i].level, _mm256_min_epi32(_mm256_max_epi32(level, _mm256_setzero_si256()),
                                                    _mm256_set1_epi32(pass->brush.top_level)));
        work->shares[0] = wrap(work->slopes[0].at - across * 1.5F);
        work->shares[1] = wrap(work->slopes[1].at - down * 1.5F);
    }
}

INLINE Course plot_course(const Work *work, int way, __m256i side) {
    __m256i whole = _mm256_slli_epi32(side, TEXEL_BITS);
    __m256 units = _mm256_cvtepi32_ps(whole);
    /* Unsigned, so that what is not a number also stays inside the texture. */
    __m256i least = _mm256_min_epu32(_mm256_cvttps_epi32(work->shares[way] * units),
                                     _mm256_add_epi32(whole, _mm256_set1_epi32(-1)));
    return (Course){_mm256_srli_epi32(least, TEXEL_BITS), least,
                    _mm256_cvttps_epi32(work->slopes[way].per_column * units),
                    _mm256_cvttps_epi32(work->slopes[way].per_row * units)};
}

INLINE void plot_courses(const Pass *pass) {
    const Texels texels = *pass->brush.texels;
    for (int i = 0; i < pass->count; i++) {
        Aim *aim = &pass->aims[i];
        __m256i level = load(aim->level), width = level_side(texels.width, level),
                zero = _mm256_setzero_si256();
        Course across = plot_course(&pass->works[i], 0, width),
               down = plot_course(&pass->works[i], 1, level_side(texels.height, level));
        __m256i row_start = _mm256_madd_epi16(
            down.first, _mm256_add_epi32(width, _mm256_set1_epi32(TEXELS_ROW_OVERHANG)));
        __m256i column_step = pack_halves(across.column_step, down.column_step),
                row_step = pack_halves(across.row_step, down.row_step);
        __m256i backward =
            _mm256_add_epi16(_mm256_min_epi16(column_step, zero), _mm256_min_epi16(row_step, zero));
        __m256i within =
            pack_halves(across.least, down.least) & _mm256_set1_epi16((1 << TEXEL_BITS) - 1);
        store(aim->entry, _mm256_add_epi32(_mm256_add_epi32(level_start(&texels, level), row_start),
                                           across.first));
        store(aim->start,
              _mm256_sub_epi16(within,
                               _mm256_mullo_epi16(backward, _mm256_set1_epi16(BLOCK_SIDE - 1))));
        store(aim->column_step, column_step);
        store(aim->row_step, row_step);
    }
}

void aim_avx2(const Batch *batch) {
    Work works[BATCH_MOST_PAIRS / PAIRS_AIMED_TOGETHER];
    const Pass pass = {*batch->brush, works, batch->aims,
                       (batch->count + PAIRS_AIMED_TOGETHER - 1) / PAIRS_AIMED_TOGETHER};
    if (pass.brush.is_sky)
        find_slopes_on_sky(&pass, batch->pairs);
    else
        find_slopes_on_plane(&pass, batch->pairs);
    if (pass.brush.lightmap)
        find_lamplight(&pass);
    else
        find_light(&pass);
    choose_levels(&pass);
    plot_courses(&pass);
}
