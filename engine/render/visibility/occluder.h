/* How the faces of a cell's objects take their pixels out of one visit's window. */
#pragma once

#include "engine/render/visibility/survey.h"

typedef struct Occluder {
    Survey *survey;
    const Viewpoint *viewpoint;
    const Scenery *scenery;
    double least_angle; /* an object's diameter over its distance, below which it is left out */
} Occluder;

static inline bool occluder_omits(const Occluder *occluder, Sphere object) {
    return occluder->least_angle > 0 &&
           2 * object.radius <
               occluder->least_angle * vec3_distance(object.centre, occluder->viewpoint->eye);
}

/* False for a facet that is turned away, or whose object is left out. */
static inline bool occluder_sees(const Occluder *occluder, const Facet *facet) {
    return plane_distance(facet->skin->plane, occluder->viewpoint->eye) >= EYE_CLEARANCE / 2 &&
           !occluder_omits(occluder, facet->skin->object);
}

/* Writes a line for each edge. The facet covers the pixels that are inside them all. */
void occluder_find_edges(const Occluder *occluder, const Facet *facet, Line *edges);

/* Shows the facet in the window, which it uses up. */
void occluder_show(const Occluder *occluder, const Facet *facet, Patch *window);

/* Gives each pixel of the window to the nearest facet that covers it, and leaves the rest. The two
 * lists may be in any order, and their facets may intersect. */
void occluder_draw_unsorted(const Occluder *occluder, const Facet *still, const Facet *loose,
                            Patch **window);
