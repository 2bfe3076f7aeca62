/* Which region, such as a level's sector, each triangle of a mesh belongs to.
 *
 * Segments divide the mesh into areas. The labels round an area may disagree, so each votes with
 * its length, and the area goes to the region with the most. MESH_BARE votes for no region, and an
 * area that is open to the outside has none. */
#pragma once

#include "formats/triangulate/mesh.h"

/* What a label says about the area that it faces. */
typedef struct RegionVote {
    int region;
    bool is_weak;     /* it counts only where there are no other votes */
    bool is_internal; /* the area carries on past the segment; so must it from the other side */
} RegionVote;

typedef struct RegionSource {
    int count; /* regions are numbered from 0 */
    RegionVote (*read_label)(int label, void *data);
    /* Called for each area that a region won against a unit or more of other votes. May be NULL. */
    void (*on_conflict)(int winner, void *data);
    void *data;
} RegionSource;

/* A new array of each triangle's region, or MESH_NONE. Free it with g_free(). */
int *mesh_assign_regions(const Mesh *mesh, const RegionSource *source);
