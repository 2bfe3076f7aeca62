#include "engine/world/illumination.h"

#include "engine/world/stage.h"

/* A spot that more lights reach has the strongest few traced, of those in its own cell and of the
 * others. The rest of each kind are shaded in the same proportion. */
enum { MOST_TRACED_LIGHTS = 32, STRONGEST_OF_A_KIND = 12 };

typedef struct Contribution {
    const Glow *glow;
    double strength;
} Contribution;

/* The lights of one kind that reach a spot. */
typedef struct LightSum {
    Contribution strongest[STRONGEST_OF_A_KIND]; /* in falling order */
    int count;
    double rest[3]; /* the others' light, unshaded */
} LightSum;

void light_sampler_clear(LightSampler *sampler) {
    g_clear_pointer(&sampler->near, g_ptr_array_unref);
}

static bool is_within(Vec3 a, Vec3 b, double distance) {
    Vec3 between = vec3_subtract(a, b);
    return vec3_dot(between, between) <= distance * distance;
}

static const GPtrArray *list_near(LightSampler *sampler, Spot spot) {
    if (spot.cell == sampler->listed_for.cell &&
        is_within(spot.at, sampler->listed_for.at, sampler->reach))
        return sampler->near;
    if (!sampler->near)
        sampler->near = g_ptr_array_new();
    g_ptr_array_set_size(sampler->near, 0);
    sampler->listed_for = spot;
    const GArray *glows = glows_in(world_glows(sampler->world), spot.cell);
    for (guint i = 0; glows && i < glows->len; i++) {
        Glow *glow = &g_array_index(glows, Glow, i);
        if (is_within(glow->at, spot.at, glow->radius + sampler->reach))
            g_ptr_array_add(sampler->near, glow);
    }
    return sampler->near;
}

/* Returns false if the light is out of range, or behind the face. */
static bool find_contribution(const Glow *glow, Vec3 at, Vec3 normal, Contribution *contribution) {
    Vec3 to_light = vec3_subtract(glow->at, at);
    double distance = vec3_length(to_light), nearness = 1 - distance / glow->radius;
    double height = vec3_dot(to_light, normal) + SAMPLE_LIFT;
    if (nearness <= 0 || height < 0)
        return false;
    /* Slanting light counts for more than its cosine, as it would with light bouncing about. */
    *contribution =
        (Contribution){glow, glow->light->brightness * nearness * nearness * (3 - 2 * nearness) *
                                 (0.4 + 0.6 * height / (distance + SAMPLE_LIFT))};
    return true;
}

static double in_channel(Contribution contribution, int channel) {
    return contribution.strength * (contribution.glow->light->colour >> 8 * channel & 0xff) / 255;
}

/* Not g_double_hash(), which converts to unsigned: each processor has its own result for a negative
 * number, and so would soften other shadows. */
static guint hash_place(Vec3 at) {
    return (guint)llround(at.x) * 31 + (guint)llround(at.y) + 1;
}

/* Returns whether the light gets there. */
static bool add_traced(Illumination *total, World *world, Spot spot, Contribution contribution) {
    const Glow *glow = contribution.glow;
    total->rays++;
    if (!ray_is_clear(world, glow, spot)) {
        total->shadows += hash_place(glow->at);
        return false;
    }
    for (int channel = 0; channel < 3; channel++)
        total->channels[channel] += (float)in_channel(contribution, channel);
    return true;
}

static void light_sum_add(LightSum *sum, Contribution contribution) {
    if (sum->count == STRONGEST_OF_A_KIND) {
        Contribution weakest = sum->strongest[sum->count - 1];
        bool displaces = contribution.strength > weakest.strength;
        for (int channel = 0; channel < 3; channel++)
            sum->rest[channel] += in_channel(displaces ? weakest : contribution, channel);
        if (!displaces)
            return;
        sum->count--;
    }
    int place = sum->count++;
    for (; place > 0 && sum->strongest[place - 1].strength < contribution.strength; place--)
        sum->strongest[place] = sum->strongest[place - 1];
    sum->strongest[place] = contribution;
}

static void add_estimated(Illumination *total, World *world, Spot spot, const LightSum *sum) {
    double traced = 0, clear = 0;
    for (int i = 0; i < sum->count; i++) {
        traced += sum->strongest[i].strength;
        if (add_traced(total, world, spot, sum->strongest[i]))
            clear += sum->strongest[i].strength;
    }
    for (int channel = 0; clear > 0 && channel < 3; channel++)
        total->channels[channel] += (float)(sum->rest[channel] * clear / traced);
}

static Illumination estimate(const LightSampler *sampler, Spot spot) {
    LightSum own = {0}, others = {0};
    for (guint i = 0; i < sampler->near->len; i++) {
        const Glow *glow = g_ptr_array_index(sampler->near, i);
        Contribution contribution;
        if (find_contribution(glow, spot.at, sampler->normal, &contribution))
            light_sum_add(glow->home == spot.cell && glow->warps == 0 ? &own : &others,
                          contribution);
    }
    Illumination total = {.is_estimated = true};
    add_estimated(&total, sampler->world, spot, &own);
    add_estimated(&total, sampler->world, spot, &others);
    return total;
}

Illumination light_sampler_take(LightSampler *sampler, Spot spot) {
    const GPtrArray *near = list_near(sampler, spot);
    Contribution contributions[MOST_TRACED_LIGHTS + 1];
    int count = 0;
    for (guint i = 0; i < near->len; i++) {
        count += find_contribution(near->pdata[i], spot.at, sampler->normal, &contributions[count]);
        if (count > MOST_TRACED_LIGHTS)
            return estimate(sampler, spot);
    }
    Illumination total = {0};
    for (int i = 0; i < count; i++)
        add_traced(&total, sampler->world, spot, contributions[i]);
    return total;
}

/* Narrows `shares` to the part of a segment that is between two planes of a box. */
static void clip_to_slab(Vec2 *shares, double from, double to, double low, double high) {
    double step = to == from ? DBL_MIN : to - from;
    double enters = (low - from) / step, leaves = (high - from) / step;
    *shares = (Vec2){MAX(shares->x, MIN(enters, leaves)), MIN(shares->y, MAX(enters, leaves))};
}

static bool segment_meets_box(Vec3 from, Vec3 to, Box3 box) {
    if (!box3_meets(box3_include((Box3){from, from}, to), box))
        return false;
    Vec2 shares = {0, 1};
    clip_to_slab(&shares, from.x, to.x, box.low.x, box.high.x);
    clip_to_slab(&shares, from.y, to.y, box.low.y, box.high.y);
    clip_to_slab(&shares, from.z, to.z, box.low.z, box.high.z);
    return shares.x <= shares.y;
}

/* Lists, for a cell, the lights that the box may stand in the way of. The way from a light's image
 * is not in the cell's space, so all images are listed. */
static void list_casters(ShadowFinder *finder, const Cell *cell) {
    if (!finder->lights)
        finder->lights = g_ptr_array_new();
    g_ptr_array_set_size(finder->lights, 0);
    finder->cell = cell;
    finder->range = BOX3_EMPTY;
    const GArray *glows = glows_in(world_glows(finder->world), cell);
    for (guint i = 0; glows && i < glows->len; i++) {
        Glow *glow = &g_array_index(glows, Glow, i);
        if (glow->warps == 0 && distance_to_box(glow->at, finder->box) > glow->radius)
            continue;
        g_ptr_array_add(finder->lights, glow);
        finder->range = box3_union(
            finder->range, box3_grow((Box3){glow->at, glow->at}, glow->radius + finder->margin));
    }
}

bool shadow_finder_reaches(ShadowFinder *finder, Spot spot) {
    if (spot.cell != finder->cell)
        list_casters(finder, spot.cell);
    if (!box3_meets(finder->range, (Box3){spot.at, spot.at}))
        return false;
    Box3 box = box3_grow(finder->box, finder->margin);
    for (guint i = 0; i < finder->lights->len; i++) {
        const Glow *glow = g_ptr_array_index(finder->lights, i);
        if (is_within(glow->at, spot.at, glow->radius + finder->margin) &&
            (glow->warps > 0 || segment_meets_box(glow->at, spot.at, box)))
            return true;
    }
    return false;
}

void shadow_finder_clear(ShadowFinder *finder) {
    g_clear_pointer(&finder->lights, g_ptr_array_unref);
}
