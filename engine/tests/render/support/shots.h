/* Draws pictures for the renderer's tests, and compares them. */
#pragma once

#include "engine/render/renderer.h"
#include "engine/tests/render/support/caster.h"

/* Where a picture is taken from, and how. All zeros beyond the eye is a level, exact, unlit view of
 * 160 by 100 pixels and 90 degrees, on one thread. */
typedef struct Shot {
    const char *sector;
    Vec3 at;
    CameraAngles angles;
    int width, height;
    double fov_degrees, seconds;
    bool fast, interpolated, light, mipmaps, classic, is_live;
    const Kernels *kernels;
    int threads;
} Shot;

/* From anywhere in the open; half of them are level, as a walker's are. */
Shot shot_at_random(const Map *map, GRand *random);

/* Fails the test if the renderer leaves a pixel as it was. `statistics` may be NULL. */
Frame *shot_draw(World *world, Shot shot, RenderStatistics *statistics);

static inline Colour frame_pixel(const Frame *frame, int x, int y) {
    return frame->pixels[y * frame->stride + x];
}

/* The colour straight ahead. */
Colour shot_probe(World *world, Shot shot);

int frames_count_differences(const Frame *a, const Frame *b);

/* Fails the test unless `holds`, and then saves the map and says how to see the picture again. */
void shot_expect(bool holds, const World *world, Shot shot, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Draws the shot, and expects the caster to see the same. */
void shot_check_against(World *world, Shot shot, const Caster *caster);

static inline const Map *map_of_world(const World *world) {
    return space_map(world_space(world));
}

/* A world from fixture_map()'s JSON, with one-texel textures named "red", "green", "blue" and
 * "grey", and "ramp", whose 4 by 4 texels are the greys 0x101010 times 0 to 15. */
World *world_with_plain_textures(const char *members);

#define PLAIN_RED 0xc00000U
#define PLAIN_GREEN 0x00c000U
#define PLAIN_BLUE 0x0000c0U
#define PLAIN_GREY 0x808080U
