/* The cells that a camera sees, each with the part of the view that it is seen through. Outlines
 * are cut to those parts, which hides them behind walls and shows them again in mirrors. Objects
 * and veils hide nothing here. */
#pragma once

#include "engine/world/camera.h"

/* One sight of a cell. A cell has one for each way of seeing it. */
typedef struct VisibleCell {
    const Cell *cell;
    Transform to_view;
    int recursion;                /* mirrors and non-Euclidean portals crossed */
    int first_plane, plane_count; /* the planes through the eye that bound the sight */
    int next;                     /* the index of the same cell's next sight, or 0 */
} VisibleCell;

typedef struct VisibleCells {
    GArray *sights;     /* of VisibleCell, from the camera's own cell outwards */
    GArray *planes;     /* in view space */
    GHashTable *firsts; /* from a Cell to 1 + the index of its first sight */
} VisibleCells;

/* `size` and `focal_length` are in pixels. Past a few thousand sights, the farthest are left out.
 */
VisibleCells *visible_cells_new(const Camera *camera, Vec2 size, double focal_length);
void visible_cells_free(VisibleCells *cells);

/* These go through one cell's sights, and end with NULL. */
const VisibleCell *visible_cells_first(const VisibleCells *cells, const Cell *cell);
const VisibleCell *visible_cells_next(const VisibleCells *cells, const VisibleCell *sight);

/* Points are in view space. These keep what lies within a sight, and return whether any does. */
bool visible_cells_clip_line(const VisibleCells *cells, const VisibleCell *sight, Vec3 *start,
                             Vec3 *end);
bool visible_cells_clip_polygon(const VisibleCells *cells, const VisibleCell *sight,
                                Polygon *polygon);

/* Keeps the part of a line that is inside the plane, and returns whether any is. */
bool line_clip(Plane plane, Vec3 *start, Vec3 *end);
