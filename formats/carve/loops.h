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

typedef struct Loops {
    GPtrArray *corners; /* the boundary's in the rings' order, then the diagonals' */
    BoxIndex *sides;    /* the corners, by their sides */
    Box2 bounds;
} Loops;

/* The area inside rings[0] and outside the others. Returns NULL if they cross. */
Loops *loops_new(const Outline *rings, int ring_count, GError **error);
void loops_free(Loops *loops);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Loops, loops_free)

void loops_add_diagonal(Loops *loops, Corner *from, Corner *to);

/* Adds few diagonals that leave every loop convex. Fails if a hole is not inside the area. */
bool loops_make_convex(Loops *loops, GError **error);
