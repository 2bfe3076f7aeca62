/* A mesh's regions as convex pieces, each of which knows its labels and its neighbours. */
#pragma once

#include "formats/triangulate/mesh.h"

/* One side of a piece, which is on its left. */
typedef struct PieceEdge {
    Vec2 start, end;
    int piece;
    int twin;  /* the edge that runs the other way, or MESH_NONE if no region is there */
    int label; /* as in the mesh: MESH_FREE for a cut inside a region */
} PieceEdge;

/* Its edges run counter-clockwise, and are no more than LIMIT_POINTS. Corners may be straight. */
typedef struct ConvexPiece {
    int region;
    int first_edge, edge_count;
} ConvexPiece;

typedef struct Partition {
    GArray *pieces, *edges;
    Mesh *mesh;
    int *by_triangle; /* its piece, or MESH_NONE */
} Partition;

/* Takes the mesh. `regions` is from mesh_assign_regions(). The pieces cover the regions exactly,
 * meet edge to edge, and never span a segment. */
Partition *partition_new(Mesh *mesh, const int *regions);
void partition_free(Partition *partition);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Partition, partition_free)

/* The piece that holds a place within MESH_EXTENT, or MESH_NONE. It moves the mesh's search, so
 * threads may not share a partition. */
int partition_find(const Partition *partition, Vec2 place);

static inline const ConvexPiece *partition_piece(const Partition *partition, int index) {
    return &g_array_index(partition->pieces, ConvexPiece, index);
}
static inline const PieceEdge *partition_edge(const Partition *partition, int index) {
    return &g_array_index(partition->edges, PieceEdge, index);
}
