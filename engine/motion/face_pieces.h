/* What is solid on each sector's faces, worked out when it is first needed and kept. */
#pragma once

#include "formats/map/space.h"

typedef struct FacePieces FacePieces;

/* A convex piece of a face. */
typedef struct FacePiece {
    Polygon polygon;
    Plane plane;
    Box3 bounds;
    const Opening *opening; /* NULL for a solid piece */
    GArray *rims;           /* for face_pieces_rims() */
} FacePiece;

FacePieces *face_pieces_new(void);
void face_pieces_free(FacePieces *face_pieces);

/* The FacePieces that together cover the cell's faces. */
const GArray *face_pieces_of(FacePieces *face_pieces, const Cell *cell);

/* An opening may lie right beside one that leads elsewhere, and yet be bounded by solid faces on
 * its own far side. These FacePieces are hairlines along those parts of its edge, so that the body
 * cannot straddle them. A one-way opening has none. */
const GArray *face_pieces_rims(FacePieces *face_pieces, const FacePiece *open_piece);

/* Forgets the cells that the space's last change touched. */
void face_pieces_follow_change(FacePieces *face_pieces, const Space *space);
