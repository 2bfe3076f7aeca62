/* Keeps what is on the grid there while it is dragged or scaled with Snap on. */
#pragma once

#include "editor/document/selection.h"
#include "editor/edit/placement.h"
#include "editor/tools/grid.h"
#include "formats/map/draft.h"

/* The axes on which something that is dragged lies on a line of the grid. Along those it may move
 * only by whole squares. */
typedef struct GridHold {
    bool x, y;
} GridHold;

void grid_hold_add_point(GridHold *hold, const Grid *grid, Vec2 point);
GridHold grid_hold_of(const Grid *grid, const Map *map, const Selection *items);

bool grid_hold_allows(GridHold hold, const Grid *grid, Vec2 shift);

/* The nearest shift that it allows. Along an axis that is not held, `grip` is put on the grid. */
Vec2 grid_hold_snap(GridHold hold, const Grid *grid, Vec2 grip, Vec2 shift);

/* As edit_transform() with a stretch along the axes, but the corners of sectors that were on the
 * grid go to the nearest grid points, unless that would flatten a part of them. */
void grid_stretch(const Grid *grid, Draft *draft, const Selection *items, Placement stretch);
