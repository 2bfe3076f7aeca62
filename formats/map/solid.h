/* The convex polyhedron that a shape describes. */
#pragma once

#include "formats/geometry/polygon.h"
#include "formats/map/shape.h"

typedef struct Face {
    Plane plane;     /* its normal points into the solid, for objects too */
    Polygon polygon; /* counter-clockwise from inside; empty if other faces cut it away */
} Face;

typedef struct Solid {
    Box3 bounds;
    Vec3 centre; /* a point well inside */
    int face_count;
    Face faces[]; /* by face number */
} Solid;

/* Returns NULL for a faulty shape. `fault` and `corner`, if not NULL, receive what
 * outline_find_fault() gives, or SHAPE_NO_VOLUME. */
Solid *solid_new(const Shape *shape, ShapeFault *fault, int *corner);
void solid_free(Solid *solid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solid, solid_free)

/* How far `point` is inside the nearest face's plane; negative outside. */
double solid_depth(const Solid *solid, Vec3 point);

/* Within the format's tolerance. */
bool solid_contains(const Solid *solid, Vec3 point);

/* Keeps the part of `polygon` that is inside the solid grown by `margin`, which may be negative. */
void solid_clip_polygon(const Solid *solid, double margin, Polygon *polygon);

/* Whether the two overlap or touch. */
bool solid_meets(const Solid *a, const Solid *b);
