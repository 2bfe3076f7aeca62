/* Doom's ways of placing textures, as surfaces. The caller clears what these return. */
#pragma once

#include "formats/import/doom/builder.h"

Surface surface_for_plane(const DoomBuilder *builder, const DoomPlane *plane);

/* All that shows of the edge's wall, from its own piece, with bands for the tiers. */
Surface surface_for_wall(const DoomBuilder *builder, const PieceEdge *edge);

/* The lower or upper texture alone. The edge must have another across it. */
Surface surface_for_step(const DoomBuilder *builder, const PieceEdge *edge, WallTier tier);

/* The middle texture of a two-sided line, or NULL if none shows. Free it with surface_free(). */
Surface *surface_for_veil(const DoomBuilder *builder, const PieceEdge *edge);

/* The highest level of a sector that is open to this neighbour, at a point. */
double surface_lintel(const DoomSector *sector, const DoomSector *neighbour, Vec2 point);
