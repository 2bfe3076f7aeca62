/* The faces of a sector or an object: their names, bands and planes. */
#pragma once

#include "formats/map/draft.h"

typedef struct Interval {
    double low, high;
} Interval;

/* Translated, and to be freed: "Wall 2", "Floor". */
char *face_label(const Shape *shape, FaceName name);

/* From the lowest point to the highest. A faulty shape is measured over its middle. */
Interval shape_heights(const Shape *shape);

/* Gives a private surface a band that looks like what was at that height, and returns its index. */
int surface_add_band(Surface *surface, double above);

/* Gives a private shape a plane that meets this one over its middle, and returns its index. */
int shape_add_plane(Shape *shape, FaceName beside);

/* The plane that is the floor, or the ceiling, over a point. */
FaceName shape_plane_at(const Shape *shape, FacePart part, Vec2 point);

/* The floor or the ceiling. It may be altered only in a private shape. */
CapList *shape_caps(const Shape *shape, FacePart part);

/* The height of the floor or the ceiling over the middle of the shape. */
double shape_level(const Shape *shape, FacePart part);
