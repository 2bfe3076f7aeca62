/* What is solid on each sector's faces, worked out when it is first needed and kept. */
#pragma once

#include "formats/map/space.h"

typedef struct Panels Panels;

/* A convex piece of a face. */
typedef struct Panel {
    Polygon polygon;
    Plane plane;
    Box3 bounds;
    int face;
    const Opening *opening; /* NULL for a solid piece */
} Panel;

Panels *panels_new(void);
void panels_free(Panels *panels);

/* The Panels that together cover the cell's faces. */
const GArray *panels_of(Panels *panels, const Cell *cell);

/* Forgets the cells that the space's last change touched. */
void panels_follow_change(Panels *panels, const Space *space);
