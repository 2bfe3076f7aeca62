/* Which cells a mover is in just now. A cell lists every mover that ever comes its way, but one
 * that only pokes at it through a wall is cut off by that wall. */
#pragma once

#include "engine/world/arena.h"
#include "formats/map/space.h"

/* `cell` is one of the body's. The arena is for scratch. */
bool mover_is_in_cell(Arena *arena, const Body *body, const Transform *pose, const Cell *cell);
