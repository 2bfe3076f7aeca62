/* A room's ground as heights, read from its objects and written back to them. */
#pragma once

#include "editor/kit/ground/heightfield.h"
#include "formats/map/draft.h"
#include "formats/map/space.h"

typedef struct RoomGround {
    GPtrArray *sectors; /* the room's, but for those with an opening in the floor */
    Group *group;       /* NULL if it has no ground yet */
    Lattice lattice;
    Heightfield *heights;
    Heightfield *limits; /* those that have been worked out */
    GArray *exits;       /* pairs of Vec2s: the lines along which the ground must meet the floor */
    double headroom;
} RoomGround;

/* Of the room that the sector is in. `cell_size` counts only if it has no ground yet. */
RoomGround room_ground_read(const Space *space, const Sector *sector, double cell_size);
void room_ground_clear(RoomGround *ground);

/* The most that the heights of two neighbouring points may differ, if it is to be walked on. */
double room_ground_most_step(const RoomGround *ground);

/* The most height that a point may have; negative if none of its cells is in the room. */
double room_ground_limit(RoomGround *ground, LatticePoint point);

/* Remakes the cells round each point of `changed`, which has their new heights. */
void edit_write_ground(Draft *draft, const RoomGround *ground, const Heightfield *changed);
