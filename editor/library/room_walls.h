/* The walls round a point that furniture can go against. Results last until the next change. */
#pragma once

#include "editor/edit/geometry/wall_segment.h"

typedef struct RoomWall {
    const Cell *cell;
    WallSegment segment;
    double distance; /* from the point */
} RoomWall;

/* The stretches of wall that face the point and have no opening between those heights, nearest
 * first, in the cell and those near it in its room. A new array of RoomWalls. */
GArray *room_walls_list(const Cell *cell, Vec2 point, double low, double high);

/* The cell of the same room that holds the point, or else `cell` itself. */
const Cell *room_cell_at(const Cell *cell, Vec2 point);

static inline Vec2 room_wall_inward(const RoomWall *wall) {
    return vec2_left(wall_direction(wall->segment.wall));
}
