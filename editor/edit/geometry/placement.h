/* An affine transform of the plan, with a scale and a shift of heights: a move, a turn, a flip or a
 * stretch. Walls stay upright, and any of them keeps a convex sector convex. */
#pragma once

#include "formats/geometry/vector.h"

typedef struct Placement {
    Vec2 x, y, origin; /* where the plan's unit axes and its origin go */
    double height_scale, rise;
} Placement;

#define PLACEMENT_NONE ((Placement){{1, 0}, {0, 1}, {0, 0}, 1, 0})

Placement placement_shift(Vec2 shift);

/* Counter-clockwise. */
Placement placement_turn(Vec2 pivot, double degrees);

/* A negative factor flips. None may be zero. */
Placement placement_scale(Vec2 pivot, Vec2 factors);

/* Does `first`, then `second`. */
Placement placement_chain(Placement first, Placement second);
Placement placement_invert(Placement placement);

static inline bool placement_equal(Placement a, Placement b) {
    return vec2_equal(a.x, b.x) && vec2_equal(a.y, b.y) && vec2_equal(a.origin, b.origin) &&
           a.height_scale == b.height_scale && a.rise == b.rise;
}

/* Negative if it flips. */
static inline double placement_area_scale(Placement placement) {
    return vec2_cross(placement.x, placement.y);
}

static inline Vec2 placement_direction(Placement placement, Vec2 direction) {
    return vec2_add(vec2_scale(placement.x, direction.x), vec2_scale(placement.y, direction.y));
}

Vec2 placement_point(Placement placement, Vec2 point);
double placement_height(Placement placement, double z);
Vec3 placement_point_in_space(Placement placement, Vec3 point);

/* Removes floating-point error, so that a number that should be round is saved as one. */
double placement_round(double number);
