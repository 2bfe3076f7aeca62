/* What is solid on each sector's faces, worked out when it is first needed and kept. */
#pragma once

#include "formats/map/space.h"

typedef struct Panels Panels;

/* A convex piece of a face. */
typedef struct Panel {
    Polygon polygon;
    Plane plane;
    Box3 bounds;
    const Opening *opening; /* NULL for a solid piece */
    GArray *rims;           /* for panels_rims() */
} Panel;

Panels *panels_new(void);
void panels_free(Panels *panels);

/* The Panels that together cover the cell's faces. */
const GArray *panels_of(Panels *panels, const Cell *cell);

/* An opening may lie right beside one that leads elsewhere, and yet be bounded by solid faces on
 * its own far side. These Panels are hairlines along those parts of its edge, so that the body
 * cannot straddle them. A one-way opening has none. */
const GArray *panels_rims(Panels *panels, const Panel *open_panel);

/* Forgets the cells that the space's last change touched. */
void panels_follow_change(Panels *panels, const Space *space);
