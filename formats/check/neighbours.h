/* Finds the sectors that touch, overlap or nearly touch one, for the checks that look at pairs. */
#pragma once

#include "formats/map/space.h"

/* Sectors whose bounds are this near are neighbours, and a narrower gap is taken for a slip. */
#define NEIGHBOUR_GAP 1.0

typedef struct Neighbours Neighbours;

/* Lasts until the space changes. With `for_all`, it first indexes the cells by height too,
 * which is quicker than the map's index of the plan when every sector will be asked about. */
Neighbours *neighbours_new(const Space *space, bool for_all);
void neighbours_free(Neighbours *neighbours);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Neighbours, neighbours_free)

/* The Cells beside a cell that are larger on the plan, by id, so that each pair comes up once. It
 * is empty for a faulty cell, and for one in such a heap that the pairs would be without end. It
 * lasts until the next call. */
const GPtrArray *neighbours_of(Neighbours *neighbours, const Cell *cell);
