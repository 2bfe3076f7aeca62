/* A tree of planes that puts objects' faces in order from any point of view. */
#pragma once

#include "engine/world/bounds.h"
#include "engine/world/coat.h"

/* What the pieces of one face of an object share. */
typedef struct Skin {
    Plane plane; /* faces out of the object */
    Coat coat;
    const struct Viewpoint
        *at_rest;          /* the eye as a mover at rest would have it; NULL if it is still */
    int rank;              /* of faces on one plane, the lowest is in front */
    Sphere object;         /* around the whole of it */
    const Transform *pose; /* NULL if it is still */
} Skin;

/* A convex piece of a face, counter-clockwise from outside. Facets are kept in linked lists. */
typedef struct Facet {
    struct Facet *next;
    const Skin *skin;
    Polygon polygon; /* its points are an arena's */
} Facet;

typedef struct BspNode {
    Plane plane;
    Box3 bounds;   /* of all that is on and under the node */
    Facet *facets; /* on the plane, by rank */
    struct BspNode *front, *back;
    float largest_radius; /* of the objects on and under it */
    bool is_unsorted;     /* a leaf with no plane, whose facets lie anywhere and may intersect */
    bool holds_unsorted;  /* it is such a leaf, or one is under it */
} BspNode;

typedef struct FacetSides {
    Facet *front, *on, *back; /* `on` is by rank */
} FacetSides;

/* Those of a solid's planes that may cut something. */
typedef struct ClipPlanes {
    Plane *items;
    int count;
} ClipPlanes;

/* The planes that do not have all of the box inside them. */
ClipPlanes clip_planes_near(Arena *arena, const Solid *solid, Box3 box);

/* The part of a face that is inside the planes, or NULL if that is no more than a sliver. `face`
 * winds as a solid's faces do, and `pose` moves it first. */
Facet *facet_cut(Arena *arena, const Polygon *face, const Transform *pose, ClipPlanes within);

int facets_count(const Facet *facets);
Box3 facets_bounds(const Facet *facets);

/* Uses the list up, cutting the facets that cross the plane. */
FacetSides facets_divide(Arena *arena, Facet *facets, Plane plane);

/* Uses the list up. An empty one gives NULL. Objects that intersect could take a number of cuts
 * that grows as the cube of theirs, so the cuts are limited to a few for each facet. A tree that
 * needs more ends in unsorted leaves. */
BspNode *bsp_build(Arena *arena, Facet *facets);

/* Whether the segment goes into an object through one of the tree's facets. */
bool bsp_blocks(const BspNode *node, Vec3 from, Vec3 to);
