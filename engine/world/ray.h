/* Straight lines through the world, for light. */
#pragma once

#include "engine/world/glows.h"
#include "engine/world/world.h"

/* A position: a cell and a point in it. */
typedef struct Spot {
    const Cell *cell;
    Vec3 at;
} Spot;

/* Goes toward `goal` through normal portals, and stops just short of a solid face. */
Spot ray_advance(World *world, Spot start, Vec3 goal);

/* Whether the glow's light gets to the spot: through openings, and past still objects. */
bool ray_is_clear(World *world, const Glow *glow, Spot spot);
