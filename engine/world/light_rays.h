/* The rays that baking sends. */
#pragma once

#include "engine/world/cell_lights.h"
#include "engine/world/ray.h"
#include "engine/world/world.h"

/* Goes toward `goal` through normal portals, and stops just short of anything else. */
Position position_advance(Position start, Vec3 goal);

/* Whether the light gets to the position: through openings, and past still objects. */
bool light_reaches(World *world, const CellLight *light, Position position);
