/* Similarities: a turn or a reflection, one scale for all axes, and a move. */
#pragma once

#include "formats/geometry/vector.h"

/* Where the three unit axes and the origin go. As a face's frame, x, y and z are u, v and n. */
typedef struct Transform {
    Vec3 x, y, z, origin;
} Transform;

#define TRANSFORM_IDENTITY ((Transform){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

static inline Vec3 transform_direction(const Transform *transform, Vec3 direction) {
    Vec3 sum = vec3_add_scaled(vec3_scale(transform->x, direction.x), transform->y, direction.y);
    return vec3_add_scaled(sum, transform->z, direction.z);
}

static inline Vec3 transform_point(const Transform *transform, Vec3 point) {
    return vec3_add(transform_direction(transform, point), transform->origin);
}

static inline double transform_scale(const Transform *transform) {
    return vec3_length(transform->x);
}

Plane transform_plane(const Transform *transform, Plane plane);

/* A box that holds the transformed box. */
Box3 transform_box(const Transform *transform, Box3 box);

Transform transform_invert(const Transform *transform);

/* Does `first`, then `second`. */
Transform transform_chain(const Transform *first, const Transform *second);

Transform transform_reflection(Plane mirror);

/* Turns counter-clockwise about the upright line through `pivot`, then moves by `shift`. */
Transform transform_turn_and_shift(Vec2 pivot, double turn_degrees, Vec3 shift);
