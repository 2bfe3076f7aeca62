/* The far side of a non-Euclidean portal, laid out just where it joins. */
#pragma once

#include "editor/sight/footprint.h"
#include "formats/map/space.h"

/* It goes on through normal portals, nearest first, for this many doorways and sectors. */
enum { UNFOLD_MOST_DOORWAYS = 2, UNFOLD_MOST_SECTORS = 256, UNFOLD_MOST_OBJECTS = 256 };

/* All of it is on the plan of the near side, and behind the opening's plane. */
typedef struct Unfolding {
    GArray *floors, *objects; /* Outlines */
    GArray *walls,
        *doorways; /* PlanLines; a sector that is tipped over has its silhouette as walls */
} Unfolding;

Unfolding *unfolding_new(const Opening *opening);
void unfolding_free(Unfolding *unfolding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Unfolding, unfolding_free)
