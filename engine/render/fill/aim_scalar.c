/* The plain twin of aim_avx2.c, step for step. blocks.h has the idea. */
#include "engine/render/fill/scalar.h"

/* A texture coordinate at a block's middle, and its growth for each column and each row. */
typedef struct Slope {
    float at, per_column, per_row;
} Slope;

static Slope slope_on_plane(Linear over_depth, Linear nearness, float x, float y, float depth) {
    float at = linear_at(over_depth, x, y) * depth;
    return (Slope){at, (over_depth.x - at * nearness.x) * depth,
                   (over_depth.y - at * nearness.y) * depth};
}

static float slope_spread(Slope slope) {
    return fabsf(slope.per_column) + fabsf(slope.per_row);
}

static float bearing_of(float east, float north) {
    static const float factors[] = ARCTANGENT_FACTORS;
    float ratio =
        lesser(fabsf(east), fabsf(north)) / greater(greater(fabsf(east), fabsf(north)), FLT_MIN);
    float sum = 0;
    for (size_t i = G_N_ELEMENTS(factors); i-- > 0;)
        sum = sum * (ratio * ratio) + factors[i];
    float angle = sum * ratio;
    angle = fabsf(north) > fabsf(east) ? (float)G_PI_2 - angle : angle;
    return copysignf(signbit(east) ? (float)G_PI - angle : angle, north);
}

/* A block is flattened as it nears the sky's top or bottom, so that it never reaches round. */
static Slope stop_at_edges(Slope down) {
    float at = lesser(greater(down.at, SKY_MARGIN), 1 - SKY_MARGIN);
    float room = lesser(at - SKY_MARGIN, (1 - SKY_MARGIN) - at);
    float share = lesser(room / (slope_spread(down) * 1.5F), 1);
    return (Slope){at, down.per_column * share, down.per_row * share};
}

static void slopes_on_sky(const Brush *brush, float x, float y, Slope slopes[2]) {
    Linear to_east = brush->sky.east, to_north = brush->sky.north, to_up = brush->sky.up;
    float east = linear_at(to_east, x, y), north = linear_at(to_north, x, y),
          up = linear_at(to_up, x, y);
    float over_square = 1 / greater(east * east + north * north, LEAST_NEARNESS);
    float turning = over_square * brush->sky.across_per_radian;
    float rising = sqrtf(over_square) * brush->sky.down_per_slope, lean = up * over_square;
    slopes[0] = (Slope){bearing_of(east, north) * brush->sky.across_per_radian + brush->sky.across,
                        (east * to_north.x - north * to_east.x) * turning,
                        (east * to_north.y - north * to_east.y) * turning};
    slopes[1] =
        stop_at_edges((Slope){up * rising + brush->sky.down,
                              (to_up.x - lean * (east * to_east.x + north * to_north.x)) * rising,
                              (to_up.y - lean * (east * to_east.y + north * to_north.y)) * rising});
}

/* The logarithm of the texels that a pixel may step, rounded up: a float's exponent. */
static int choose_level(const Brush *brush, const Slope slopes[2]) {
    float step = greater(slope_spread(slopes[0]) * (float)brush->texels->width,
                         slope_spread(slopes[1]) * (float)brush->texels->height);
    int32_t bits = 0;
    memcpy(&bits, &step, sizeof bits);
    int level = (int)((bits + (gint64)0x7fffff) >> 23) - 127;
    return CLAMP(level, 0, brush->top_level);
}

/* Along one way of the texture, in fixed point. */
typedef struct Course {
    int first;                             /* of the four texels */
    uint32_t start, column_step, row_step; /* 16 bits each */
} Course;

/* A step can be out of range only along a side of one texel, where it makes no difference. */
static int16_t fix_step(float step) {
    return (int16_t)(fabsf(step) < 1e9F ? (int)step : 0);
}

static inline Course plot_course(Slope slope, int side) {
    int units = side << TEXEL_BITS;
    int least = wrap_into(slope.at - slope_spread(slope) * 1.5F, units);
    int16_t column_step = fix_step(slope.per_column * (float)units),
            row_step = fix_step(slope.per_row * (float)units);
    int start =
        least % (1 << TEXEL_BITS) - (BLOCK_SIDE - 1) * (MIN(column_step, 0) + MIN(row_step, 0));
    return (Course){least >> TEXEL_BITS, (uint16_t)start, (uint16_t)column_step,
                    (uint16_t)row_step};
}

void light_at(const Brush *brush, float x, float y, float depth, uint32_t light[3]) {
    float way = lesser(greater((depth - FADE_START) * (1 / FADE_RANGE), 0), 1);
    float fade = 1 - way * (2 - way) * brush->fade_loss;
    light[0] = light[1] = light[2] = (uint32_t)(fade * brush->light + 0.5F);
    const Lightmap *lightmap = brush->lightmap;
    if (!lightmap)
        return;
    int across = (int)(lesser(greater(linear_at(brush->plane.luxel_across, x, y) * depth, 0),
                              (float)(lightmap->width - 1)) *
                       64);
    int down = (int)(lesser(greater(linear_at(brush->plane.luxel_down, x, y) * depth, 0),
                            (float)(lightmap->height - 1)) *
                     256);
    const Luxel *luxel = &lightmap->luxels[down / 256 * lightmap->width + across / 64];
    for (int channel = 0; channel < 3; channel++) {
        const uint8_t *corners = luxel->corners[channel];
        int upper = corners[0] * (64 - across % 64) + corners[1] * (across % 64);
        int lower = corners[2] * (64 - across % 64) + corners[3] * (across % 64);
        float sum = (float)(upper * (256 - down % 256) + lower * (down % 256));
        light[channel] = (uint32_t)(fade * (sum * LUXEL_SUM_TO_LIGHT + brush->light) + 0.5F);
    }
}

static void aim_block(const Brush *brush, float x, float y, Aim *aim, int lane) {
    Slope slopes[2];
    uint32_t light[3] = {LIGHT_FULL};
    if (brush->is_sky) {
        slopes_on_sky(brush, x, y, slopes);
    } else {
        float depth = depth_at(brush, x, y);
        slopes[0] = slope_on_plane(brush->plane.across, brush->plane.nearness, x, y, depth);
        slopes[1] = slope_on_plane(brush->plane.down, brush->plane.nearness, x, y, depth);
        light_at(brush, x, y, depth, light);
    }
    int level = choose_level(brush, slopes);
    Course across = plot_course(slopes[0], texels_level_side(brush->texels->width, level));
    Course down = plot_course(slopes[1], texels_level_side(brush->texels->height, level));
    aim->level[lane] = level;
    aim->entry[lane] = (uint32_t)texels_entry(brush->texels, level, across.first, down.first);
    aim->start[lane] = across.start | down.start << 16;
    aim->column_step[lane] = across.column_step | down.column_step << 16;
    aim->row_step[lane] = across.row_step | down.row_step << 16;
    for (int channel = 0; channel < 3; channel++)
        aim->light[channel][lane] = light[channel] * 0x10001;
}

void aim_scalar(const Batch *batch) {
    for (int i = 0; i < batch->count; i++) {
        for (int block = 0; block < 2; block++) {
            float x = (float)(pair_column(batch->pairs[i]) + block * BLOCK_SIDE) + 1.5F;
            float y = (float)pair_row(batch->pairs[i]) + 1.5F;
            aim_block(batch->brush, x, y, &batch->aims[i / PAIRS_AIMED_TOGETHER],
                      aim_lane(i, block));
        }
    }
}
