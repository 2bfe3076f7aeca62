/* One cell in flat arrays, made when it is first seen. */
#pragma once

#include "engine/world/bsp.h"

/* An opening. */
typedef struct Gate {
    PortalKind kind;
    int bound_count;
    const Plane
        *bounds; /* only the edges that cut across the face; most openings have few or none */
    guint target_index;
    const Opening *opening;
    const Coat *veil; /* or NULL */
} Gate;

typedef struct SceneryFace {
    Plane plane;
    const Gate *gates;
    int gate_count;
    Coat coat;
} SceneryFace;

/* An object with motion, whose faces are cut into the tree on each visit. */
typedef struct SceneryMover {
    const Body *body;
    const Skin *skins; /* at rest, by face number */
    double radius;
} SceneryMover;

typedef struct Scenery {
    const Cell *cell;
    guint index; /* the cell's */
    Vec3 centre;
    int wall_count, face_count;
    bool is_slab;        /* one floor and one ceiling, which do not meet */
    bool is_lit;         /* by some point light */
    const Vec2 *corners; /* the outline, with its first point again at the end */
    const SceneryFace *faces;
    const BspNode *objects; /* the still ones, or NULL */
    const SceneryMover *movers;
    int mover_count;
    int object_face_count, mover_face_count; /* the first includes the second */
    atomic_uint frame;                       /* in which it was last asked for */
    LightSite *sites;                        /* a list of all that its coats have */
    Arena arena;                             /* holds all the above, and the scenery itself */
} Scenery;

/* The cell must be sound. */
Scenery *scenery_new(const Cell *cell, Swatches *swatches, bool is_lit);
void scenery_free(Scenery *scenery);

/* Makes its lightmaps stale, since still objects have come or gone inside the box. */
void scenery_outdate_light(Scenery *scenery, Box3 changed);

/* Takes the stale lightmaps of the faces that it shares with an earlier scenery of its cell. */
void scenery_inherit_light(Scenery *scenery, Scenery *old);

/* All that it holds, its lightmaps included. */
gsize scenery_bytes(const Scenery *scenery);
