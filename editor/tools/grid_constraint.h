/* Keeps what is on the grid there while it is dragged or scaled with Snap on. */
#pragma once

#include "editor/document/selection.h"
#include "editor/edit/geometry/placement.h"
#include "editor/tools/grid.h"
#include "formats/map/draft.h"

/* The axes on which something that is dragged lies on a line of the grid. Along those it may move
 * only by whole squares. */
typedef struct GridConstraint {
    bool x, y;
} GridConstraint;

void grid_constraint_add_point(GridConstraint *constraint, const SnapGrid *grid, Vec2 point);
GridConstraint grid_constraint_of(const SnapGrid *grid, const Map *map, const Selection *items);

bool grid_constraint_allows(GridConstraint constraint, const SnapGrid *grid, Vec2 shift);

/* The nearest shift that it allows. Along an axis that is not held, `base_point` is put on the
 * grid. */
Vec2 grid_constraint_snap(GridConstraint constraint, const SnapGrid *grid, Vec2 base_point,
                          Vec2 shift);

/* As edit_transform() with a stretch along the axes, but the corners of sectors that were on the
 * grid go to the nearest grid points, unless that would flatten a part of them. */
void grid_stretch(const SnapGrid *grid, Draft *draft, const Selection *items, Placement stretch);
