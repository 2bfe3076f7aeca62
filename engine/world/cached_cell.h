/* One cell in flat arrays, made when it is first seen. */
#pragma once

#include "engine/world/bsp.h"

/* An opening. */
typedef struct CachedOpening {
    PortalKind kind;
    int bound_count;
    const Plane
        *bounds; /* only the edges that cut across the face; most openings have few or none */
    guint target_index;
    const Opening *source;
    const CachedSurface *veil; /* or NULL */
} CachedOpening;

typedef struct CachedFace {
    Plane plane;
    const CachedOpening *openings;
    int opening_count;
    CachedSurface surface;
} CachedFace;

/* An object with motion, whose faces are cut into the tree on each visit. */
typedef struct CachedMover {
    const Body *body;
    const ObjectFace *object_faces; /* at rest, by face number */
    double radius;
} CachedMover;

typedef struct CachedCell {
    const Cell *cell;
    guint index; /* the cell's */
    Vec3 centre;
    int wall_count, face_count;
    bool is_slab;        /* one floor and one ceiling, which do not meet */
    bool is_lit;         /* by some point light */
    const Vec2 *corners; /* the outline, with its first point again at the end */
    const CachedFace *faces;
    const BspNode *objects; /* the still ones, or NULL */
    const CachedMover *movers;
    int mover_count;
    int object_face_count, mover_face_count; /* the first includes the second */
    atomic_uint frame;                       /* in which it was last asked for */
    LitFace *lit_faces;                      /* a list of all that its surfaces have */
    Arena arena;                             /* holds all the above, and the cached cell itself */
} CachedCell;

/* The cell must be sound. */
CachedCell *cached_cell_new(const Cell *cell, TextureCache *textures, bool is_lit);
void cached_cell_free(CachedCell *cached);

/* Makes its lightmaps stale, since still objects have come or gone inside the box. */
void cached_cell_outdate_light(CachedCell *cached, Box3 changed);

/* Takes the stale lightmaps of the faces that it shares with an earlier copy of the same cell. */
void cached_cell_inherit_light(CachedCell *cached, CachedCell *old);

/* All that it holds, its lightmaps included. */
gsize cached_cell_bytes(const CachedCell *cached);
