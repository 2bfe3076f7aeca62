#include "engine/world/illumination.h"

#include "engine/world/cache.h"

/* A position that more lights reach has the strongest few traced, of those in its own cell and of
 * the others. The rest of each kind are shaded in the same proportion. */
enum { MOST_TRACED_LIGHTS = 32, STRONGEST_OF_A_KIND = 12 };

typedef struct Contribution {
    const CellLight *cell_light;
    double strength;
} Contribution;

/* The lights of one kind that reach a position. */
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

static const GPtrArray *list_near(LightSampler *sampler, Position position) {
    if (position.cell == sampler->listed_for.cell &&
        is_within(position.at, sampler->listed_for.at, sampler->reach))
        return sampler->near;
    if (!sampler->near)
        sampler->near = g_ptr_array_new();
    g_ptr_array_set_size(sampler->near, 0);
    sampler->listed_for = position;
    const GArray *cell_lights = cell_lights_in(world_cell_lights(sampler->world), position.cell);
    for (guint i = 0; cell_lights && i < cell_lights->len; i++) {
        CellLight *cell_light = &g_array_index(cell_lights, CellLight, i);
        if (is_within(cell_light->at, position.at, cell_light->radius + sampler->reach))
            g_ptr_array_add(sampler->near, cell_light);
    }
    return sampler->near;
}

/* Returns false if the light is out of range, or behind the face. */
static bool find_contribution(const CellLight *cell_light, Vec3 at, Vec3 normal,
                              Contribution *contribution) {
    Vec3 to_light = vec3_subtract(cell_light->at, at);
    double distance = vec3_length(to_light), nearness = 1 - distance / cell_light->radius;
    double height = vec3_dot(to_light, normal) + SAMPLE_LIFT;
    if (nearness <= 0 || height < 0)
        return false;
    /* Slanting light counts for more than its cosine, as it would with light bouncing about. */
    *contribution = (Contribution){cell_light, cell_light->light->brightness * nearness * nearness *
                                                   (3 - 2 * nearness) *
                                                   (0.4 + 0.6 * height / (distance + SAMPLE_LIFT))};
    return true;
}

static double in_channel(Contribution contribution, int channel) {
    return contribution.strength * (contribution.cell_light->light->colour >> 8 * channel & 0xff) /
           255;
}

/* Not g_double_hash(), which converts to unsigned: each processor has its own result for a negative
 * number, and so would soften other shadows. */
static guint hash_place(Vec3 at) {
    return (guint)llround(at.x) * 31 + (guint)llround(at.y) + 1;
}

/* Returns whether the light gets there. */
static bool add_traced(Illumination *total, World *world, Position position,
                       Contribution contribution) {
    const CellLight *cell_light = contribution.cell_light;
    total->rays++;
    if (!light_reaches(world, cell_light, position)) {
        total->shadows += hash_place(cell_light->at);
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

static void add_estimated(Illumination *total, World *world, Position position,
                          const LightSum *sum) {
    double traced = 0, clear = 0;
    for (int i = 0; i < sum->count; i++) {
        traced += sum->strongest[i].strength;
        if (add_traced(total, world, position, sum->strongest[i]))
            clear += sum->strongest[i].strength;
    }
    for (int channel = 0; clear > 0 && channel < 3; channel++)
        total->channels[channel] += (float)(sum->rest[channel] * clear / traced);
}

static Illumination estimate(const LightSampler *sampler, Position position) {
    LightSum own = {0}, others = {0};
    for (guint i = 0; i < sampler->near->len; i++) {
        const CellLight *cell_light = g_ptr_array_index(sampler->near, i);
        Contribution contribution;
        if (find_contribution(cell_light, position.at, sampler->normal, &contribution))
            light_sum_add(cell_light->home == position.cell && cell_light->recursion == 0 ? &own
                                                                                          : &others,
                          contribution);
    }
    Illumination total = {.is_estimated = true};
    add_estimated(&total, sampler->world, position, &own);
    add_estimated(&total, sampler->world, position, &others);
    return total;
}

Illumination light_sampler_take(LightSampler *sampler, Position position) {
    const GPtrArray *near = list_near(sampler, position);
    Contribution contributions[MOST_TRACED_LIGHTS + 1];
    int count = 0;
    for (guint i = 0; i < near->len; i++) {
        count +=
            find_contribution(near->pdata[i], position.at, sampler->normal, &contributions[count]);
        if (count > MOST_TRACED_LIGHTS)
            return estimate(sampler, position);
    }
    Illumination total = {0};
    for (int i = 0; i < count; i++)
        add_traced(&total, sampler->world, position, contributions[i]);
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
    const GArray *cell_lights = cell_lights_in(world_cell_lights(finder->world), cell);
    for (guint i = 0; cell_lights && i < cell_lights->len; i++) {
        CellLight *cell_light = &g_array_index(cell_lights, CellLight, i);
        if (cell_light->recursion == 0 &&
            distance_to_box(cell_light->at, finder->box) > cell_light->radius)
            continue;
        g_ptr_array_add(finder->lights, cell_light);
        finder->range = box3_union(finder->range, box3_grow((Box3){cell_light->at, cell_light->at},
                                                            cell_light->radius + finder->margin));
    }
}

bool shadow_finder_reaches(ShadowFinder *finder, Position position) {
    if (position.cell != finder->cell)
        list_casters(finder, position.cell);
    if (!box3_meets(finder->range, (Box3){position.at, position.at}))
        return false;
    Box3 box = box3_grow(finder->box, finder->margin);
    for (guint i = 0; i < finder->lights->len; i++) {
        const CellLight *cell_light = g_ptr_array_index(finder->lights, i);
        if (is_within(cell_light->at, position.at, cell_light->radius + finder->margin) &&
            (cell_light->recursion > 0 || segment_meets_box(cell_light->at, position.at, box)))
            return true;
    }
    return false;
}

void shadow_finder_clear(ShadowFinder *finder) {
    g_clear_pointer(&finder->lights, g_ptr_array_unref);
}
