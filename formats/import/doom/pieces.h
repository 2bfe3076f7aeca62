/* A level's plan as convex pieces, each of which knows its lines and its neighbours. */
#pragma once

#include "formats/import/doom/level.h"
#include "formats/import/doom/mesh.h"

/* One side of a piece, which is on its left. */
typedef struct PieceEdge {
    Vec2 start, end;
    int piece;
    int twin; /* the edge that runs the other way, or DOOM_NONE */
    int line; /* DOOM_NONE for a seam, or where a line has no side */
    int side; /* of the line: DOOM_FRONT or DOOM_BACK */
} PieceEdge;

typedef struct Piece {
    int sector;
    int first_edge, edge_count;
} Piece;

typedef struct Pieces {
    GArray *list, *edges;
    Mesh *mesh;
    int *by_triangle;
} Pieces;

/* Adds lines to the level where its walls have gaps. */
Pieces *pieces_cut(Level *level, ImportSummary *summary, GError **error);
void pieces_free(Pieces *pieces);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pieces, pieces_free)

/* The piece that holds the place, or DOOM_NONE. */
int pieces_find(const Pieces *pieces, Vec2 place);

static inline const Piece *pieces_get(const Pieces *pieces, int index) {
    return &g_array_index(pieces->list, Piece, index);
}
static inline const PieceEdge *pieces_edge(const Pieces *pieces, int index) {
    return &g_array_index(pieces->edges, PieceEdge, index);
}
