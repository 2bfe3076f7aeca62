/* A visible surface as the kernels need it: everything as a function of the pixel, in floats.
 *
 * On a plane, 1/depth is linear on the screen, and so is a texture coordinate over depth. They are
 * set up in doubles and measured from the eye, wrapped there to the texture's size, so floats are
 * enough however far from the origin the map is. */
#pragma once

#include "engine/render/renderer.h"
#include "engine/render/visibility/draw_list.h"

/* Light is a multiplier of which this is 1. */
enum { LIGHT_FULL = 256 };

/* Light fades from this depth, over that much more, and loses at most that share. */
#define FADE_START 128.0F
#define FADE_RANGE 2048.0F
#define FADE_LOSS 0.55F

/* 1/depth is kept above this, since the middle of a block may be past its plane's horizon. */
#define LEAST_INVERSE_DEPTH 1e-12F

typedef struct Linear {
    float x, y, constant;
} Linear;

/* Coordinates are in whole textures: 1 is the width, or the height. */
typedef struct Gradients {
    const Texels *texels;
    const Lightmap *lightmap; /* or NULL */
    int top_level;            /* 0 with no mipmaps */
    bool is_sky;
    bool blends; /* a veil with clear texels */
    float light, fade_loss;
    union {
        struct {
            Linear inverse_depth;
            Linear across, down, luxel_across, luxel_down; /* each over depth */
        } plane;
        struct {
            Linear east, north, up; /* the line of sight */
            float across, across_per_radian, down, down_per_slope;
        } sky;
    };
} Gradients;

Gradients gradients_make(const VisibleSurface *visible, World *world, const View *view);

static inline float linear_at(Linear linear, float x, float y) {
    return linear.x * x + linear.y * y + linear.constant;
}
