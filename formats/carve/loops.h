/* An area on the plan as loops of corners, each with the inside on its left. Diagonals divide and
 * join the loops. No point is within the tolerance of a side that it is not an end of. */
#pragma once

#include "formats/carve/area.h"
#include "formats/geometry/box_index.h"

/* A wedge of the area at one point, and the side that leaves it. The side never changes. */
typedef struct LoopCorner LoopCorner;
struct LoopCorner {
    Vec2 point, end;
    LoopCorner *next, *previous; /* `next` is NULL once the corner is in no loop */
    LoopCorner *twin;            /* the same diagonal the other way; NULL on the boundary */
};

typedef struct Loops {
    GPtrArray *corners; /* the boundary's in the area's order, then the diagonals' */
    BoxIndex *sides;    /* the corners, by their sides */
    Box2 bounds;
} Loops;

/* Returns NULL if the area's sides cross. */
Loops *loops_new(const Area *area, GError **error);
void loops_free(Loops *loops);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Loops, loops_free)

void loops_add_diagonal(Loops *loops, LoopCorner *from, LoopCorner *to);

/* Adds few diagonals that leave every loop convex. Fails if a hole is not inside the area. */
bool loops_make_convex(Loops *loops, GError **error);

/* Each loop, in a new array that owns its Outlines. The corners are left in no loop. */
GArray *loops_take_rings(Loops *loops);

/* An empty array that owns its Outlines. */
GArray *outline_array_new(void);
