/* The box that holds some objects, lights and markers, turned as they are. */
#pragma once

#include "editor/document/selection.h"
#include "editor/edit/geometry/placement.h"

typedef struct ThingBox {
    Vec3 foot; /* the middle of its underside */
    Vec2 axis; /* the unit direction of its width */
    Vec3 size; /* width, depth and height */
} ThingBox;

/* The selection's objects, lights and markers, and after them its groups, whose frames must go
 * along: a new array with a reference to each. It is empty if a group holds rooms, since that
 * cannot move as a thing does. */
GPtrArray *selection_list_things(const Selection *selection, const Map *map);

/* Of an array of things, which must not be empty. Lights and markers are points, and count only if
 * there is no object among them. */
ThingBox thing_box_of(const GPtrArray *things);

/* `share` runs from -1 to 1 across its width and depth, and from 0 to 1 up its height. */
Vec3 thing_box_point(const ThingBox *box, Vec3 share);

/* How far it reaches from its middle along a unit direction. */
double thing_box_reach(const ThingBox *box, Vec2 direction);

/* For a placement that does not shear it. */
ThingBox thing_box_placed(const ThingBox *box, Placement placement);

/* Scales along its own axes, about the point at `share`. */
Placement thing_box_scaling(const ThingBox *box, Vec3 share, Vec3 factors);
