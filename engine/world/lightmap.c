/* The grid is fixed in the world, and a luxel that falls past the face's edge is sampled where it
 * really is, in the next sector. So the pieces of a room agree along their seams. */
#include "engine/world/lightmap.h"

#include "engine/world/ray.h"
#include "engine/world/stage.h"

#define FINEST_SPACING 8.0

/* How far from its face a luxel is sampled: enough to clear the tolerance. */
#define LIFT (1.0 / 8)

enum { MOST_FINE_SIDE = 160, MOST_ROUGH_SIDE = 5, SHADOW_SAMPLES_A_SIDE = 3 };

typedef struct Baker {
    World *world;
    const LightSite *site;
    Vec3 across, down; /* unit axes on the plane */
    Vec2 corner;       /* of the grid, along those axes */
    double spacing;
    int width, height;
} Baker;

typedef struct Sample {
    float channels[3];
    guint shadows; /* stands for which lights were hidden */
} Sample;

static Vec2 on_axes(const Baker *baker, Vec3 point) {
    return (Vec2){vec3_dot(point, baker->across), vec3_dot(point, baker->down)};
}

/* The part of the face that is in range of a light. */
static Box2 find_lit_box(const Baker *baker) {
    const LightSite *site = baker->site;
    const GArray *glows = glows_in(world_glows(baker->world), site->cell);
    Box2 face = BOX2_EMPTY, lit = BOX2_EMPTY;
    for (int i = 0; i < site->polygon.count; i++)
        face = box2_include(face, on_axes(baker, site->polygon.points[i]));
    for (guint i = 0; glows && i < glows->len; i++) {
        const Glow *glow = &g_array_index(glows, Glow, i);
        double height = plane_distance(site->plane, glow->at);
        if (height < -LIFT || height >= glow->radius)
            continue;
        Box2 reach = box2_grow(box2_include(BOX2_EMPTY, on_axes(baker, glow->at)),
                               sqrt(glow->radius * glow->radius - MAX(height, 0) * height));
        if (box2_meets(reach, face))
            lit = box2_union(lit, reach);
    }
    return (Box2){{MAX(face.low.x, lit.low.x), MAX(face.low.y, lit.low.y)},
                  {MIN(face.high.x, lit.high.x), MIN(face.high.y, lit.high.y)}};
}

static void lay_grid(Baker *baker, Box2 box, LightmapQuality quality) {
    Vec2 size = vec2_subtract(box.high, box.low);
    if (quality == LIGHTMAP_ROUGH) {
        /* Fixed to the face, or its light would ripple as it moved. */
        baker->spacing = MAX(MAX(size.x, size.y) / (MOST_ROUGH_SIDE - 1), FINEST_SPACING);
        baker->corner = box.low;
    } else {
        for (baker->spacing = FINEST_SPACING;
             size.x * size.y > pow(baker->spacing * MOST_FINE_SIDE, 2) ||
             MAX(size.x, size.y) > baker->spacing * MOST_FINE_SIDE * 8;)
            baker->spacing *= 2;
        baker->spacing *= quality == LIGHTMAP_DRAFT ? 4 : 1;
        baker->corner =
            vec2_scale((Vec2){floor(box.low.x / baker->spacing), floor(box.low.y / baker->spacing)},
                       baker->spacing);
    }
    baker->width = (int)ceil((box.high.x - baker->corner.x) / baker->spacing) + 1;
    baker->height = (int)ceil((box.high.y - baker->corner.y) / baker->spacing) + 1;
}

static Spot find_spot(const Baker *baker, double column, double row) {
    const LightSite *site = baker->site;
    Vec3 point = vec3_scale(site->plane.normal, LIFT - site->plane.offset);
    point = vec3_add_scaled(point, baker->across, baker->corner.x + column * baker->spacing);
    point = vec3_add_scaled(point, baker->down, baker->corner.y + row * baker->spacing);
    if (solid_depth(site->cell->solid, point) > LIFT / 2)
        return (Spot){site->cell, point};
    Vec3 edge = polygon_nearest_point(&site->polygon, site->plane.normal, point);
    Vec3 inward = vec3_unit(vec3_subtract(site->cell->solid->centre, edge));
    Spot start = {site->cell, vec3_add_scaled(edge, inward, 2 * LIFT)};
    Vec3 lifted =
        vec3_add_scaled(start.at, site->plane.normal, LIFT - plane_distance(site->plane, start.at));
    start.at = solid_depth(site->cell->solid, lifted) > 0 ? lifted : start.at;
    return ray_advance(baker->world, start, point);
}

static Sample take_sample(const Baker *baker, double column, double row) {
    Sample sample = {0};
    Spot spot = find_spot(baker, column, row);
    const GArray *glows = glows_in(world_glows(baker->world), spot.cell);
    for (guint i = 0; glows && i < glows->len; i++) {
        const Glow *glow = &g_array_index(glows, Glow, i);
        Vec3 to_light = vec3_subtract(glow->at, spot.at);
        double distance = vec3_length(to_light), nearness = 1 - distance / glow->radius;
        double height = vec3_dot(to_light, baker->site->plane.normal) + LIFT;
        if (nearness <= 0 || height < 0)
            continue;
        if (!ray_is_clear(baker->world, glow, spot)) {
            sample.shadows += g_double_hash(&glow->at.x) * 31 + g_double_hash(&glow->at.y) + 1;
            continue;
        }
        /* Slanting light counts for more than its cosine, as it would with light bouncing about. */
        double strength = glow->light->brightness * nearness * nearness * (3 - 2 * nearness) *
                          (0.4 + 0.6 * height / (distance + LIFT));
        for (int channel = 0; channel < 3; channel++)
            sample.channels[channel] +=
                (float)(strength * (glow->light->colour >> 8 * channel & 0xff) / 255);
    }
    return sample;
}

static bool is_on_shadow_edge(const Baker *baker, const Sample *samples, int column, int row) {
    guint own = samples[row * baker->width + column].shadows;
    for (int y = MAX(row - 1, 0); y <= MIN(row + 1, baker->height - 1); y++) {
        for (int x = MAX(column - 1, 0); x <= MIN(column + 1, baker->width - 1); x++) {
            if (samples[y * baker->width + x].shadows != own)
                return true;
        }
    }
    return false;
}

/* Averages a tilted grid of samples a little wider than a luxel, or shadows would be stairs. */
static void soften(const Baker *baker, Sample *sample, int column, int row) {
    enum { COUNT = SHADOW_SAMPLES_A_SIDE * SHADOW_SAMPLES_A_SIDE };
    memset(sample->channels, 0, sizeof sample->channels);
    for (int i = 0; i < COUNT; i++) {
        int across = i % SHADOW_SAMPLES_A_SIDE - 1, down = i / SHADOW_SAMPLES_A_SIDE - 1;
        Sample part =
            take_sample(baker, column + 0.5 * across + down / 6.0, row + 0.5 * down - across / 6.0);
        for (int channel = 0; channel < 3; channel++)
            sample->channels[channel] += part.channels[channel] / COUNT;
    }
}

/* Returns whether there is any light. */
static bool store_luxels(const Baker *baker, const Sample *samples, Lightmap *lightmap) {
    bool has_light = false;
    for (int i = 0; i < baker->width * baker->height; i++) {
        int across = i % baker->width + 1 < baker->width,
            down = i / baker->width + 1 < baker->height ? baker->width : 0;
        const int corners[] = {i, i + across, i + down, i + down + across};
        for (int channel = 0; channel < 3; channel++) {
            for (int corner = 0; corner < 4; corner++) {
                float value = samples[corners[corner]].channels[channel] * LUXEL_FULL + 0.5F;
                lightmap->luxels[i].corners[channel][corner] = (uint8_t)MIN(value, 255);
            }
            has_light |= lightmap->luxels[i].corners[channel][0] > 0;
        }
    }
    return has_light;
}

Lightmap *lightmap_bake(World *world, const LightSite *site, LightmapQuality quality,
                        Arena *arena) {
    Vec3 normal = site->plane.normal;
    Baker baker = {
        world, site,
        .across = vec3_unit(vec3_cross(fabs(normal.z) > 0.9 ? (Vec3){0, 1, 0} : VEC3_UP, normal))};
    baker.down = vec3_cross(baker.across, normal);
    Box2 box = find_lit_box(&baker);
    if (!box2_is_empty(box))
        lay_grid(&baker, box, quality);
    int count = baker.width * baker.height;
    Lightmap *lightmap = arena_take(arena, sizeof(Lightmap) + sizeof(Luxel) * (gsize)count);
    *lightmap = (Lightmap){0};

    Sample *samples = ARENA_NEW(arena, Sample, count);
    for (int i = 0; i < count; i++) {
        int row = i / baker.width;
        samples[i] = take_sample(&baker, i % baker.width, row);
    }
    for (int i = 0; quality == LIGHTMAP_FINE && i < count; i++) {
        if (is_on_shadow_edge(&baker, samples, i % baker.width, i / baker.width))
            soften(&baker, &samples[i], i % baker.width, i / baker.width);
    }
    if (store_luxels(&baker, samples, lightmap)) {
        double shrink = 1 / baker.spacing;
        *lightmap = (Lightmap){baker.width,
                               baker.height,
                               {vec3_scale(baker.across, shrink), vec3_scale(baker.down, shrink),
                                vec2_scale(baker.corner, -shrink)}};
    }
    return lightmap;
}
