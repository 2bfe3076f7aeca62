/* A wall as the plan sees it: a row of segments, each solid or under one opening. */
#pragma once

#include "editor/edit/geometry/wall.h"
#include "formats/map/space.h"

/* Lasts until the next change. */
typedef struct WallSegment {
    Wall wall;
    double from, to;        /* distances along the wall */
    const Opening *opening; /* NULL where the wall is solid */
} WallSegment;

static inline Vec2 wall_segment_start(const WallSegment *segment) {
    return wall_point(segment->wall, segment->from);
}
static inline Vec2 wall_segment_end(const WallSegment *segment) {
    return wall_point(segment->wall, segment->to);
}
static inline Vec2 wall_segment_middle(const WallSegment *segment) {
    return wall_point(segment->wall, (segment->from + segment->to) / 2);
}

/* The segment that an opening in a wall covers. */
WallSegment wall_segment_of_opening(const Opening *opening);

/* Appends the segments of all the cell's walls, in order, to an array of WallSegments. */
void cell_find_wall_segments(const Cell *cell, GArray *segments);

/* How far the opening's lowest point is over the floor of the wall that it is in. */
double opening_sill(const Opening *opening);

/* Whether it only joins two pieces of one room. Accepts NULL. */
bool opening_is_seam(const Opening *opening);
