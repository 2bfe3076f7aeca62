/* Straight lines between two points on the plan. */
#pragma once

#include "formats/geometry/vector.h"

static inline Box2 segment_bounds(Vec2 start, Vec2 end) {
    return box2_include((Box2){start, start}, end);
}

/* Whether `a` and `b` are on opposite sides of the segment's line. */
static inline bool segment_parts_points(Vec2 start, Vec2 end, Vec2 a, Vec2 b) {
    Vec2 way = vec2_subtract(end, start);
    return vec2_cross(way, vec2_subtract(a, start)) * vec2_cross(way, vec2_subtract(b, start)) < 0;
}

/* Whether two segments cross at a point inside both. */
static inline bool segments_cross(Vec2 start, Vec2 end, Vec2 a, Vec2 b) {
    /* Rounding can make stretches of one straight line part each other's ends, but not meet. */
    return box2_meets(segment_bounds(start, end), segment_bounds(a, b)) &&
           segment_parts_points(start, end, a, b) && segment_parts_points(a, b, start, end);
}
