/* Aims eight blocks at once, one in each lane. blocks.h has the idea, and aim_scalar.c is the plain
 * twin, with the same names and the same order of arithmetic. */
#include "engine/render/fill/avx2.h"

typedef struct Slope {
    __m256 at, per_column, per_row;
} Slope;

typedef struct Course {
    __m256i first, least, column_step, row_step;
} Course;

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

INLINE Slope slope_on_plane(Linear over_depth, Linear nearness, __m256 x, __m256 y, __m256 depth) {
    __m256 at = evaluate(over_depth, x, y) * depth;
    return (Slope){at, (over_depth.x - at * nearness.x) * depth,
                   (over_depth.y - at * nearness.y) * depth};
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

INLINE void slopes_on_sky(const Brush *brush, __m256 x, __m256 y, Slope slopes[2]) {
    Linear to_east = brush->sky.east, to_north = brush->sky.north, to_up = brush->sky.up;
    __m256 east = evaluate(to_east, x, y), north = evaluate(to_north, x, y),
           up = evaluate(to_up, x, y);
    __m256 over_square = 1 / _mm256_max_ps(east * east + north * north, all(LEAST_NEARNESS));
    __m256 turning = over_square * brush->sky.across_per_radian;
    __m256 rising = _mm256_sqrt_ps(over_square) * brush->sky.down_per_slope,
           lean = up * over_square;
    slopes[0] = (Slope){bearing_of(east, north) * brush->sky.across_per_radian + brush->sky.across,
                        (east * to_north.x - north * to_east.x) * turning,
                        (east * to_north.y - north * to_east.y) * turning};
    slopes[1] =
        stop_at_edges((Slope){up * rising + brush->sky.down,
                              (to_up.x - lean * (east * to_east.x + north * to_north.x)) * rising,
                              (to_up.y - lean * (east * to_east.y + north * to_north.y)) * rising});
}

INLINE __m256i choose_level(const Brush *brush, const Texels *texels, const Slope slopes[2]) {
    __m256 step = _mm256_max_ps(slope_spread(slopes[0]) * (float)texels->width,
                                slope_spread(slopes[1]) * (float)texels->height);
    __m256i level = _mm256_srai_epi32(
        _mm256_add_epi32(_mm256_castps_si256(step), _mm256_set1_epi32(0x7fffff - (127 << 23))), 23);
    return _mm256_min_epi32(_mm256_max_epi32(level, _mm256_setzero_si256()),
                            _mm256_set1_epi32(brush->top_level));
}

INLINE __m256i level_side(int side, __m256i level) {
    return _mm256_max_epi32(_mm256_srlv_epi32(_mm256_set1_epi32(side), level),
                            _mm256_set1_epi32(1));
}

INLINE Course plot_course(Slope slope, __m256i side) {
    __m256i whole = _mm256_slli_epi32(side, TEXEL_BITS);
    __m256 units = _mm256_cvtepi32_ps(whole);
    __m256 lowest = slope.at - slope_spread(slope) * 1.5F;
    /* Unsigned, so that what is not a number also stays inside the texture. */
    __m256i least =
        _mm256_min_epu32(_mm256_cvttps_epi32((lowest - _mm256_floor_ps(lowest)) * units),
                         _mm256_add_epi32(whole, _mm256_set1_epi32(-1)));
    return (Course){_mm256_srli_epi32(least, TEXEL_BITS), least,
                    _mm256_cvttps_epi32(slope.per_column * units),
                    _mm256_cvttps_epi32(slope.per_row * units)};
}

INLINE __m256i level_start(const Texels *texels, __m256i level) {
    const __m256i *table = (const __m256i *)texels->level_starts;
    __m256i low = _mm256_permutevar8x32_epi32(_mm256_loadu_si256(table), level);
    if (texels->top_level < 8)
        return low;
    __m256i high = _mm256_permutevar8x32_epi32(_mm256_loadu_si256(table + 1), level);
    return _mm256_blendv_epi8(low, high, _mm256_cmpgt_epi32(level, _mm256_set1_epi32(7)));
}

INLINE void store_courses(const Brush *brush, const Texels *texels, const Slope slopes[2],
                          Aim *aim) {
    __m256i level = choose_level(brush, texels, slopes), width = level_side(texels->width, level);
    Course across = plot_course(slopes[0], width),
           down = plot_course(slopes[1], level_side(texels->height, level));
    __m256i row_start = _mm256_madd_epi16(
        down.first, _mm256_add_epi32(width, _mm256_set1_epi32(TEXELS_ROW_OVERHANG)));
    __m256i column_step = pack_halves(across.column_step, down.column_step),
            row_step = pack_halves(across.row_step, down.row_step);
    __m256i zero = _mm256_setzero_si256();
    __m256i backward =
        _mm256_add_epi16(_mm256_min_epi16(column_step, zero), _mm256_min_epi16(row_step, zero));
    __m256i within =
        pack_halves(across.least, down.least) & _mm256_set1_epi16((1 << TEXEL_BITS) - 1);
    store(aim->level, level);
    store(aim->entry,
          _mm256_add_epi32(_mm256_add_epi32(level_start(texels, level), row_start), across.first));
    store(aim->start, _mm256_sub_epi16(
                          within, _mm256_mullo_epi16(backward, _mm256_set1_epi16(BLOCK_SIDE - 1))));
    store(aim->column_step, column_step);
    store(aim->row_step, row_step);
}

INLINE void store_light(uint32_t *lanes, __m256 light) {
    __m256i whole = _mm256_cvttps_epi32(light + 0.5F);
    store(lanes, pack_halves(whole, whole));
}

/* Eight loads and a transpose, since gathers are slow on many processors. */
INLINE void load_luxels(const Luxel *luxels, __m256i which, __m256i channels[3]) {
    _Alignas(32) uint32_t lanes[BLOCKS_AIMED_TOGETHER];
    store(lanes, which);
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

INLINE void store_lamplight(const Brush *brush, __m256 x, __m256 y, __m256 depth, __m256 fade,
                            Aim *aim) {
    const Lightmap *lightmap = brush->lightmap;
    __m256i across = _mm256_cvttps_epi32(
        clamp(evaluate(brush->plane.luxel_across, x, y) * depth, 0, (float)(lightmap->width - 1)) *
        64);
    __m256i down = _mm256_cvttps_epi32(
        clamp(evaluate(brush->plane.luxel_down, x, y) * depth, 0, (float)(lightmap->height - 1)) *
        256);
    __m256i luxel = _mm256_add_epi32(
        _mm256_madd_epi16(_mm256_srli_epi32(down, 8), _mm256_set1_epi32(lightmap->width)),
        _mm256_srli_epi32(across, 6));
    __m256i right = across & _mm256_set1_epi32(63), lower = down & _mm256_set1_epi32(255);
    __m256i sideways = _mm256_sub_epi32(_mm256_set1_epi32(64), right) | _mm256_slli_epi32(right, 8);
    __m256i upright = pack_halves(_mm256_sub_epi32(_mm256_set1_epi32(256), lower), lower);
    __m256i corners[3];
    load_luxels(lightmap->luxels, luxel, corners);
#pragma GCC unroll 3
    for (int channel = 0; channel < 3; channel++) {
        __m256i sum = _mm256_madd_epi16(
            _mm256_maddubs_epi16(corners[channel], pack_halves(sideways, sideways)), upright);
        store_light(aim->light[channel],
                    fade * (_mm256_cvtepi32_ps(sum) * LUXEL_SUM_TO_LIGHT + brush->light));
    }
}

typedef enum { TARGET_PLANE, TARGET_LIT_PLANE, TARGET_SKY } Target;

/* Inlined once for each target. The brush and the texels are copied so that the compiler knows that
 * no store alters them. */
INLINE void aim_all(const Batch *batch, Target target) {
    const Brush brush = *batch->brush;
    const Texels texels = *brush.texels;
    const Pair *end = batch->pairs + batch->count;
    Aim *aim = batch->aims;
    for (const Pair *four = batch->pairs; four < end; four += PAIRS_AIMED_TOGETHER, aim++) {
        __m256i pairs = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)four));
        __m256 x = _mm256_cvtepi32_ps(pairs & _mm256_set1_epi32(0xffff)) +
                   _mm256_setr_m128(_mm_set1_ps(1.5F), _mm_set1_ps(BLOCK_SIDE + 1.5F));
        __m256 y = _mm256_cvtepi32_ps(_mm256_srli_epi32(pairs, 16)) + 1.5F;
        Slope slopes[2];
        if (target == TARGET_SKY) {
            slopes_on_sky(&brush, x, y, slopes);
            store_light(aim->light[0], all(LIGHT_FULL));
        } else {
            __m256 depth =
                1 / _mm256_max_ps(evaluate(brush.plane.nearness, x, y), all(LEAST_NEARNESS));
            slopes[0] = slope_on_plane(brush.plane.across, brush.plane.nearness, x, y, depth);
            slopes[1] = slope_on_plane(brush.plane.down, brush.plane.nearness, x, y, depth);
            __m256 way = clamp((depth - FADE_START) * (1 / FADE_RANGE), 0, 1);
            __m256 fade = 1 - way * (2 - way) * brush.fade_loss;
            if (target == TARGET_LIT_PLANE)
                store_lamplight(&brush, x, y, depth, fade, aim);
            else
                store_light(aim->light[0], fade * brush.light);
        }
        store_courses(&brush, &texels, slopes, aim);
    }
}

void aim_avx2(const Batch *batch) {
    if (batch->brush->is_sky)
        aim_all(batch, TARGET_SKY);
    else if (batch->brush->lightmap)
        aim_all(batch, TARGET_LIT_PLANE);
    else
        aim_all(batch, TARGET_PLANE);
}
