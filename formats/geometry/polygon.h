/* Flat convex polygons in space. They wind counter-clockwise as seen from the side that their
 * normal points to. */
#pragma once

#include "formats/geometry/transform.h"

/* Owns its points. Empty when it has none; otherwise it has at least three. */
typedef struct Polygon {
    Vec3 *points;
    int count;
} Polygon;

Polygon polygon_from_points(const Vec3 *points, int count);
Polygon polygon_copy(const Polygon *polygon);
void polygon_clear(Polygon *polygon);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Polygon, polygon_clear)

/* Writes the part that is inside `plane` to `kept`, which needs room for `count` + 1 points, and
 * returns how many points that is: 0, or 3 and more. Allocates nothing. */
int polygon_clip_points(const Vec3 *points, int count, Plane plane, Vec3 *kept);

/* Keeps the part that is inside `plane`. */
void polygon_clip(Polygon *polygon, Plane plane);

/* Keeps the part that `cutter` covers, as seen along the cutter's normal. */
void polygon_clip_to(Polygon *polygon, const Polygon *cutter, Vec3 cutter_normal);

/* The half-space that stands on the edge from point `edge` to the next, and holds the polygon. */
Plane polygon_edge_plane(const Polygon *polygon, int edge, Vec3 normal);

void polygon_transform(Polygon *polygon, const Transform *transform);
void polygon_reverse(Polygon *polygon);

double polygon_area(const Polygon *polygon);

/* The mean of the points. The polygon must not be empty. */
Vec3 polygon_centre(const Polygon *polygon);

Box3 polygon_bounds(const Polygon *polygon);

/* Whether it fits between two parallel lines that are less than `width` apart. */
bool polygon_is_narrower(const Polygon *polygon, double width);

/* Whether every point is within the format's tolerance of the plane. */
bool polygon_lies_on(const Polygon *polygon, Plane plane);

/* Whether `point`, seen along the normal, is inside or at most `margin` outside every edge. */
bool polygon_covers(const Polygon *polygon, Vec3 normal, Vec3 point, double margin);

/* The polygon's point that is nearest to `point`. The polygon must not be empty. */
Vec3 polygon_nearest_point(const Polygon *polygon, Vec3 normal, Vec3 point);
