/* What the stages that turn a level's pieces into records share. */
#pragma once

#include "formats/import/doom/pieces.h"
#include "formats/import/doom/textures.h"
#include "formats/map/solid.h"

/* What became of a piece. Both are NULL if it has no volume. */
typedef struct BuiltPiece {
    Sector *sector;
    Solid *solid;
} BuiltPiece;

typedef struct DoomBuilder {
    const Level *level;
    const Partition *partition;
    DoomTextures *textures;
    const DoomTexture *sky;
    ImportSummary *summary;
    Map *map;
    BuiltPiece *built; /* by piece */
    int *thing_pieces; /* by thing: where its marker is, or DOOM_NONE */
} DoomBuilder;

/* The stages, in their order. */
void build_rooms(DoomBuilder *builder);
void build_movers(DoomBuilder *builder);
void build_switches(DoomBuilder *builder);
void build_markers(DoomBuilder *builder);
void build_portals(DoomBuilder *builder);

/* With no group. */
Motion *mover_motion(const PlaneMotion *plane);

/* The group of the movers that stand for a sector's plane, to free with g_free(). */
char *mover_group(const DoomBuilder *builder, int sector, DoomPlaneKind kind);

/* The id of a thing's marker, to free with g_free(). */
char *thing_marker_id(int thing);

static inline const DoomSector *edge_sector(const DoomBuilder *builder, const PieceEdge *edge) {
    return level_sector(builder->level, partition_piece(builder->partition, edge->piece)->region);
}

/* NULL for a seam. */
static inline const DoomLine *edge_line(const DoomBuilder *builder, const PieceEdge *edge) {
    return label_line(edge->label) == DOOM_NONE
               ? NULL
               : level_line(builder->level, label_line(edge->label));
}

/* The edge on the other side, or NULL where a one-sided line or the void makes a wall. */
const PieceEdge *edge_across(const DoomBuilder *builder, const PieceEdge *edge);
