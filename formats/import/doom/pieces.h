/* A level's plan as convex pieces. A piece's region is its sector, and an edge's label is one side
 * of a line. */
#pragma once

#include "formats/import/doom/level.h"
#include "formats/triangulate/partition.h"

/* Adds lines to the level where its walls have gaps. */
Partition *level_partition(Level *level, ImportSummary *summary, GError **error);

/* Later lines have lower labels, so that of two that overlap the first counts, and none that closes
 * a gap hides a line of the file. */
static inline int label_from_line(int line, int side) {
    return G_MAXINT - (line * 2 + side);
}

/* DOOM_NONE for a cut inside a sector, or where a line has no side. */
static inline int label_line(int label) {
    return label < 0 ? DOOM_NONE : (G_MAXINT - label) / 2;
}

/* DOOM_FRONT or DOOM_BACK. */
static inline int label_side(int label) {
    return label < 0 ? DOOM_FRONT : (G_MAXINT - label) % 2;
}
