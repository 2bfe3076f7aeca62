/* The edges nearby that a dragged face can be brought in line with. */
#pragma once

#include "editor/edit/geometry/wall.h"

typedef struct SnapEdge {
    Vec3 start, end;
} SnapEdge;

/* These return a new array of SnapEdges. */

/* The level edges round an array of sectors or objects: of the floors and ceilings beyond the
 * sectors' walls, and of the tops of the other objects in the objects' sectors. */
GArray *snap_edges_of_heights(const Map *map, const GPtrArray *records);

/* The feet of other walls nearby that are parallel to this one. */
GArray *snap_edges_of_walls(const Map *map, Wall wall);
