/* Which point lights may shine into each cell, and from where they seem to. */
#pragma once

#include "formats/map/space.h"

typedef struct CellLights CellLights;

/* A light as one cell has it. Past a mirror or a non-Euclidean portal it seems to be elsewhere. */
typedef struct CellLight {
    const Light *light; /* holds a reference */
    const Cell *home;   /* the light's own */
    Vec3 at;
    double radius;
    int recursion;     /* mirrors and non-Euclidean portals on the way */
    Transform to_home; /* from this cell's space to the light's */
} CellLight;

CellLights *cell_lights_new(const Space *space);
void cell_lights_free(CellLights *cell_lights);

/* An array of CellLight, or NULL if there are none. */
const GArray *cell_lights_in(const CellLights *cell_lights, const Cell *cell);

/* Follows space_apply(). Returns a new set of the indexes of the cells whose light may differ. */
GHashTable *cell_lights_update(CellLights *cell_lights);

/* A new set of the indexes of the cells that share a light with one that space_apply() has touched.
 */
GHashTable *cell_lights_find_cells_lit_with_touched(const CellLights *cell_lights);
