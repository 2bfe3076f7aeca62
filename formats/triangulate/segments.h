/* Makes straight segments part of a mesh, as edges that are never flipped. */
#pragma once

#include "formats/triangulate/mesh.h"

typedef struct MeshSegment {
    int from, to;    /* points */
    int left, right; /* labels, or MESH_BARE; where segments overlap, the greater stays */
} MeshSegment;

/* A limit on the work of inserting this many segments, far over what real levels take. */
gint64 mesh_segment_budget(guint count);

/* Cuts the segment at each point that it passes and each segment that it crosses, and returns how
 * many it crossed. Every step is taken from `budget`. If that falls to 0 or less, the segment is
 * unfinished and the mesh is fit only to be freed. */
int mesh_insert_segment(Mesh *mesh, MeshSegment segment, gint64 *budget);
