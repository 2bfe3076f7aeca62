/* The light that point lights give to one position of a face. */
#pragma once

#include "engine/world/light_rays.h"

/* How far from its face a position is sampled: enough to clear the tolerance. */
#define SAMPLE_LIFT (1.0 / 8)

typedef struct Illumination {
    float channels[3];
    guint shadows;     /* stands for which lights were hidden */
    guint rays;        /* traced for it */
    bool is_estimated; /* so many lights reach it that only the strongest were traced */
} Illumination;

/* Keeps a list of the lights near the latest positions, so neighbours are best sampled together.
 * Set the first three members, and leave the rest zero. */
typedef struct LightSampler {
    World *world;
    Vec3 normal;  /* the face's */
    double reach; /* of the list, around the position that it was made for */
    Position listed_for;
    GPtrArray *near; /* of CellLight */
} LightSampler;

void light_sampler_clear(LightSampler *sampler);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LightSampler, light_sampler_clear)

Illumination light_sampler_take(LightSampler *sampler, Position position);

/* Finds where something in a box may cast a shadow. Set the first three members. */
typedef struct ShadowFinder {
    World *world;
    Box3 box;
    double margin; /* a position stands for the points this near it */
    const Cell *cell;
    GPtrArray *lights; /* that cell's CellLights that reach the box */
    Box3 range;        /* of those */
} ShadowFinder;

void shadow_finder_clear(ShadowFinder *finder);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShadowFinder, shadow_finder_clear)

bool shadow_finder_reaches(ShadowFinder *finder, Position position);
