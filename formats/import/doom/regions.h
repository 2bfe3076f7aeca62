/* Which sector each part of a level's plan belongs to. */
#pragma once

#include "formats/import/doom/level.h"
#include "formats/import/doom/mesh.h"

/* A mesh's label for one side of a line. Later lines have lower labels, so that of two that overlap
 * the first counts, and none that closes a gap hides a line of the file. */
static inline int label_from_line(int line, int side) {
    return G_MAXINT - (line * 2 + side);
}
static inline int label_line(int label) {
    return (G_MAXINT - label) / 2;
}
static inline int label_side(int label) {
    return (G_MAXINT - label) % 2;
}

/* Triangulates the level along its lines, after closing its gaps. */
Mesh *regions_triangulate(Level *level, ImportSummary *summary, GError **error);

/* A new array of each triangle's sector, or DOOM_NONE. An area whose sides disagree goes to the
 * sector that most of its border names. */
int *regions_assign(const Level *level, const Mesh *mesh, ImportSummary *summary);
