/* A flood is the facets that carry on from a first one: they share edges, and have its texture.
 * Walls join walls, and floors join floors. Each step remembers the seam that it was reached by, so
 * that a picture can be run on over them all. */
#pragma once

#include "editor/edit/textures/facets.h"

/* Each takes in all that those before it do. */
typedef enum {
    FLOOD_PIECE,  /* one surface of one record */
    FLOOD_FACE,   /* what looks like one face, however its room is cut */
    FLOOD_CURVE,  /* on round the gentle corners of a curved wall or a round pillar */
    FLOOD_ROOM,   /* on round any corner, and up and down steps */
    FLOOD_JOINED, /* on into other rooms, through non-Euclidean portals too */
} FloodReach;

typedef struct FloodStep {
    const Facet *facet;
    guint parent;           /* an earlier step; the first is its own */
    Vec3 seam, parent_seam; /* one point of their seam, in the space of each */
    double scale, turn;     /* what the portals on the way from the first step do to a picture */
    double start;           /* on walls: added to P.u / `scale`, it gives a distance round them */
    bool is_on_curve;       /* no sharp corner lies between it and the first step */
} FloodStep;

/* It keeps the records as they were, so a drag may hold it while it edits them. */
typedef struct Flood {
    FacetCache *cache;
    FloodReach reach;
    GArray *steps;    /* sharp corners are crossed last, so that any break falls on one */
    double perimeter; /* of the first step's curve if that closes on itself, or else 0 */
    bool bends;       /* not all of it is flush */
} Flood;

/* Says which facets a flood may enter. A NULL `allows` lets it enter all. */
typedef struct FloodLimit {
    bool (*allows)(const Facet *facet, const void *data);
    const void *data;
} FloodLimit;

Flood *flood_new(FacetCache *cache, const Facet *first, FloodReach reach, FloodLimit limit);
void flood_free(Flood *flood);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flood, flood_free)

static inline const Facet *flood_facet(const Flood *flood, guint step) {
    return g_array_index(flood->steps, FloodStep, step).facet;
}

static inline const Surface *flood_surface(const Flood *flood) {
    return facet_surface(flood_facet(flood, 0));
}

/* Adds its facets to a set of pointers. */
void flood_add_to_set(const Flood *flood, GHashTable *facets);

/* The bounds, in the texels that `surface` would give, of what is flush with the first facet. */
Box2 flood_texel_bounds(const Flood *flood, const Surface *surface);

/* Whether walls that turn by an angle with this cosine count as a curve: a hexagon's do. */
static inline bool corner_is_gentle(double cosine) {
    return cosine > 0.49;
}
