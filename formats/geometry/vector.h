/* Points, directions, planes and boxes, in doubles. X is east, Y north and Z up. */
#pragma once

#include <glib.h>
#include <math.h>
#include <stdbool.h>

typedef struct Vec2 {
    double x, y;
} Vec2;

typedef struct Vec3 {
    double x, y, z;
} Vec3;

/* A half-space: inside where normal . point + offset >= 0. The normal has unit length. */
typedef struct Plane {
    Vec3 normal;
    double offset;
} Plane;

typedef struct Box2 {
    Vec2 low, high;
} Box2;

typedef struct Box3 {
    Vec3 low, high;
} Box3;

/* Boxes that hold nothing, and that any point grows. */
#define BOX2_EMPTY ((Box2){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})
#define BOX3_EMPTY ((Box3){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})
#define VEC3_UP ((Vec3){0, 0, 1})

static inline double radians_from_degrees(double degrees) {
    return degrees * (G_PI / 180);
}
static inline double degrees_from_radians(double radians) {
    return radians * (180 / G_PI);
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}
static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}
static inline Vec2 vec2_scale(Vec2 a, double factor) {
    return (Vec2){a.x * factor, a.y * factor};
}
static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
/* Positive when `b` points to the left of `a`. */
static inline double vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
static inline double vec2_length(Vec2 a) {
    return sqrt(vec2_dot(a, a));
}
static inline double vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_subtract(a, b));
}
static inline bool vec2_equal(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}
/* Zero stays zero. */
static inline Vec2 vec2_unit(Vec2 a) {
    double length = vec2_length(a);
    return length > 0 ? (Vec2){a.x / length, a.y / length} : a;
}
static inline Vec2 vec2_left(Vec2 a) {
    return (Vec2){-a.y, a.x};
}
static inline Vec2 vec2_between(Vec2 a, Vec2 b, double share) {
    return vec2_add(a, vec2_scale(vec2_subtract(b, a), share));
}

/* The unit vector at this angle from +X; exact at quarter turns. */
Vec2 vec2_from_degrees(double degrees);

/* The point of the segment from `start` to `end` that is nearest to `point`. */
Vec2 vec2_nearest_on_segment(Vec2 point, Vec2 start, Vec2 end);

static inline Vec3 vec3_from_plan(Vec2 a, double z) {
    return (Vec3){a.x, a.y, z};
}
static inline Vec2 vec3_to_plan(Vec3 a) {
    return (Vec2){a.x, a.y};
}
static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}
static inline Vec3 vec3_subtract(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}
static inline Vec3 vec3_scale(Vec3 a, double factor) {
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}
static inline Vec3 vec3_add_scaled(Vec3 a, Vec3 b, double factor) {
    return vec3_add(a, vec3_scale(b, factor));
}
static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
static inline double vec3_length(Vec3 a) {
    return sqrt(vec3_dot(a, a));
}
static inline double vec3_distance(Vec3 a, Vec3 b) {
    return vec3_length(vec3_subtract(a, b));
}
/* Zero stays zero. */
static inline Vec3 vec3_unit(Vec3 a) {
    double length = vec3_length(a);
    return length > 0 ? (Vec3){a.x / length, a.y / length, a.z / length} : a;
}
static inline Vec3 vec3_between(Vec3 a, Vec3 b, double share) {
    return vec3_add_scaled(a, vec3_subtract(b, a), share);
}

static inline Plane plane_through(Vec3 point, Vec3 unit_normal) {
    return (Plane){unit_normal, -vec3_dot(unit_normal, point)};
}
/* Positive inside. */
static inline double plane_distance(Plane plane, Vec3 point) {
    return vec3_dot(plane.normal, point) + plane.offset;
}
static inline Plane plane_flip(Plane plane) {
    return (Plane){vec3_scale(plane.normal, -1), -plane.offset};
}
/* The half-space with its boundary moved out by `margin`. */
static inline Plane plane_grow(Plane plane, double margin) {
    return (Plane){plane.normal, plane.offset + margin};
}

static inline Box2 box2_include(Box2 box, Vec2 point) {
    return (Box2){{MIN(box.low.x, point.x), MIN(box.low.y, point.y)},
                  {MAX(box.high.x, point.x), MAX(box.high.y, point.y)}};
}
static inline Box2 box2_grow(Box2 box, double margin) {
    return (Box2){{box.low.x - margin, box.low.y - margin},
                  {box.high.x + margin, box.high.y + margin}};
}
static inline bool box2_is_empty(Box2 box) {
    return box.low.x > box.high.x;
}
static inline Box2 box2_union(Box2 a, Box2 b) {
    return box2_is_empty(b) ? a : box2_include(box2_include(a, b.low), b.high);
}
/* Touching counts. */
static inline bool box2_meets(Box2 a, Box2 b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

static inline Box3 box3_include(Box3 box, Vec3 point) {
    return (Box3){{MIN(box.low.x, point.x), MIN(box.low.y, point.y), MIN(box.low.z, point.z)},
                  {MAX(box.high.x, point.x), MAX(box.high.y, point.y), MAX(box.high.z, point.z)}};
}
static inline Box3 box3_grow(Box3 box, double margin) {
    Vec3 corner = {margin, margin, margin};
    return (Box3){vec3_subtract(box.low, corner), vec3_add(box.high, corner)};
}
static inline bool box3_is_empty(Box3 box) {
    return box.low.x > box.high.x;
}
static inline Box3 box3_union(Box3 a, Box3 b) {
    return box3_is_empty(b) ? a : box3_include(box3_include(a, b.low), b.high);
}
static inline Box2 box3_to_plan(Box3 box) {
    return (Box2){vec3_to_plan(box.low), vec3_to_plan(box.high)};
}
/* Touching counts. */
static inline bool box3_meets(Box3 a, Box3 b) {
    return box2_meets(box3_to_plan(a), box3_to_plan(b)) && a.low.z <= b.high.z &&
           b.low.z <= a.high.z;
}
/* One of the eight corners: bits 0, 1 and 2 of `which` choose the high X, Y and Z. */
static inline Vec3 box3_corner(Box3 box, int which) {
    return (Vec3){which & 1 ? box.high.x : box.low.x, which & 2 ? box.high.y : box.low.y,
                  which & 4 ? box.high.z : box.low.z};
}
