/* What the scalar kernels share. */
#pragma once

#include "engine/render/fill/blocks.h"

/* As the processor's own: the second number if either is not a number. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

/* floorf(), which is a library call on the processors that need these kernels. A float of 2^23 or
 * more is whole already. */
static inline float round_down(float number) {
    if (!(fabsf(number) < 0x1p23F))
        return number;
    int whole = (int)number;
    return (float)(whole - ((float)whole > number));
}

/* Which of `count` equal parts of a texture a coordinate is in, wrapping round. */
static inline int wrap_into(float coordinate, int count) {
    return (int)(lesser(coordinate - round_down(coordinate), JUST_UNDER_ONE) * (float)count);
}

static inline float depth_at(const Gradients *gradients, float x, float y) {
    return 1 / greater(linear_at(gradients->plane.inverse_depth, x, y), LEAST_INVERSE_DEPTH);
}

/* Blue's, green's and red's multipliers at a point of the screen. */
void light_at(const Gradients *gradients, float x, float y, float depth, uint32_t light[3]);

/* 257 takes a byte to the same share of 16 bits. */
static inline uint32_t scale_channel(uint32_t value, uint32_t multiplier) {
    return value * 257 * multiplier >> 16;
}

/* What colours a block's texels, copied so that the compiler knows that no pixel's store alters it.
 */
typedef struct Tint {
    gsize plane_bytes;
    uint32_t blue, green, red;
    bool blends;
} Tint;

static inline Tint tint_of_block(const Gradients *gradients, const BlockSetups *setups, int slot) {
    bool is_coloured = gradients->lightmap != NULL;
    return (Tint){gradients->texels->plane_bytes, setups->light[PLANE_BLUE][slot] & 0xffff,
                  setups->light[is_coloured ? PLANE_GREEN : 0][slot] & 0xffff,
                  setups->light[is_coloured ? PLANE_RED : 0][slot] & 0xffff, gradients->blends};
}

/* Lights the texel whose blue is at `texel`, and lays it over `*pixel` or replaces that. */
static inline void put_texel(Tint tint, const uint8_t *texel, uint32_t *pixel) {
    uint32_t blue = scale_channel(texel[PLANE_BLUE * tint.plane_bytes], tint.blue);
    uint32_t green = scale_channel(texel[PLANE_GREEN * tint.plane_bytes], tint.green);
    uint32_t red = scale_channel(texel[PLANE_RED * tint.plane_bytes], tint.red);
    if (tint.blends) {
        uint32_t clearness = texel[PLANE_CLEARNESS * tint.plane_bytes];
        clearness += clearness >> 7;
        blue += scale_channel(*pixel & 0xff, clearness);
        green += scale_channel(*pixel >> 8 & 0xff, clearness);
        red += scale_channel(*pixel >> 16 & 0xff, clearness);
    }
    *pixel = MIN(blue, 255) | MIN(green, 255) << 8 | MIN(red, 255) << 16;
}
