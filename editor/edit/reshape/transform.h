/* Moves, turns, flips and scales a selection as one piece. */
#pragma once

#include "editor/document/selection.h"
#include "editor/edit/geometry/placement.h"
#include "formats/map/draft.h"

/* Rooms and sectors go whole, with their contents and portals; they part from neighbours that stay,
 * and are linked to those that they come to touch. Groups and other things go into
 * whichever sector is there. Corners and walls go on the plan only, and pull their neighbours;
 * but a flip of all the corners of a sector flips it whole. */
void edit_transform(Draft *draft, const Selection *items, Placement placement, bool locks_textures);

/* The middle of the box, nudged so that a quarter turn about it keeps grid points on the grid. */
Vec2 transform_pivot(Box2 bounds, double grid_size);
