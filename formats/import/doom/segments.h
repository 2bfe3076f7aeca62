/* Lays straight segments along the edges of a mesh. */
#pragma once

#include "formats/import/doom/mesh.h"

typedef struct Segment {
    int from, to;    /* points */
    int left, right; /* labels; where segments overlap, the greater stays */
} Segment;

/* Cuts the segment at each point that it passes and each segment that it crosses, and returns how
 * many it crossed. Every step is taken from `budget`; if that runs out, the segment is unfinished.
 */
int segment_lay(Mesh *mesh, Segment segment, gint64 *budget);
