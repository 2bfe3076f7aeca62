/* Which point lights may shine into each cell, and from where they seem to. */
#pragma once

#include "formats/map/space.h"

typedef struct Glows Glows;

/* A light as one cell has it. Past a mirror or a non-Euclidean portal it seems to be elsewhere. */
typedef struct Glow {
    const Light *light; /* holds a reference */
    const Cell *home;   /* the light's own */
    Vec3 at;
    double radius;
    int warps;         /* mirrors and non-Euclidean portals on the way */
    Transform to_home; /* from this cell's space to the light's */
} Glow;

Glows *glows_new(const Space *space);
void glows_free(Glows *glows);

/* An array of Glow, or NULL if there are none. */
const GArray *glows_in(const Glows *glows, const Cell *cell);

/* Follows space_apply(). Returns a new set of the indexes of the cells whose light may differ. */
GHashTable *glows_update(Glows *glows);

/* A new set of the indexes of the cells that share a light with one that space_apply() has touched.
 */
GHashTable *glows_find_cells_lit_with_touched(const Glows *glows);
