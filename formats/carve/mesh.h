/* An area on the plan as loops of corners, each with the inside on its left. Diagonals divide and
 * join the loops. No point is within the tolerance of a side that it is not an end of. */
#pragma once

#include "formats/geometry/box_index.h"
#include "formats/geometry/outline.h"

/* A wedge of the area at one point, and the side that leaves it. The side never changes. */
typedef struct Corner Corner;
struct Corner {
    Vec2 point, end;
    Corner *next, *previous; /* `next` is NULL once the corner is in no loop */
    Corner *twin;            /* the same diagonal the other way; NULL on the boundary */
};

typedef struct Mesh {
    GPtrArray *corners; /* the boundary's in the rings' order, then the diagonals' */
    BoxIndex *sides;    /* the corners, by their sides */
    Box2 bounds;
} Mesh;

/* The area inside rings[0] and outside the others. Returns NULL if they cross. */
Mesh *mesh_new(const Outline *rings, int ring_count, GError **error);
void mesh_free(Mesh *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mesh, mesh_free)

void mesh_add_diagonal(Mesh *mesh, Corner *from, Corner *to);

/* Adds few diagonals that leave every loop convex. Fails if a hole is not inside the area. */
bool mesh_make_convex(Mesh *mesh, GError **error);
