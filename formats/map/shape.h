/* The faces, heights and frames of a sector's or an object's shape.
 *
 * A face's *number* counts through the walls, then the floor's planes, then the ceiling's. */
#pragma once

#include "formats/geometry/transform.h"
#include "formats/map/records.h"

/* A shape with a level floor and ceiling, and default surfaces. */
Shape shape_new_prism(const Vec2 *points, int count, double floor_z, double ceiling_z);

/* Replaces the outline. Wall i of the new one gets a copy of `walls[i]`, which may point into the
 * old shape; a NULL entry or list gives the default surface. */
void shape_set_outline(Shape *shape, const Vec2 *points, int count, const Surface *const *walls);

static inline int shape_face_count(const Shape *shape) {
    return shape->outline.count + shape->floor.count + shape->ceiling.count;
}

/* Returns -1 if the shape has no such face. */
int shape_face_number(const Shape *shape, FaceName name);
FaceName shape_face_name(const Shape *shape, int face);

/* May be altered only in a private copy of a record. */
Surface *shape_face_surface(const Shape *shape, int face);

/* With its normal into the shape. */
Plane shape_face_plane(const Shape *shape, int face);

static inline double cap_height(const Cap *cap, Vec2 point) {
    return cap->z + vec2_dot(cap->slope, point);
}

/* The highest floor plane and the lowest ceiling plane at a point. */
double shape_floor_height(const Shape *shape, Vec2 point);
double shape_ceiling_height(const Shape *shape, Vec2 point);

/* The anchor that a portal's end has on this face if it gives none. */
Vec2 shape_default_anchor(const Shape *shape, int face);

/* From the (u, v, n) of a sector's face to the world. A NULL anchor means the default. */
Transform shape_face_frame(const Shape *shape, int face, const Vec2 *anchor);

/* The surface that shows at height `z`: one of the wall's bands, or the wall's own. */
const Surface *surface_at_height(const Surface *surface, double z);

/* Texel coordinates as functions of a point P: across is `across` . P + `offset.x`, and down is
 * `down` . P + `offset.y`. */
typedef struct TexelMapping {
    Vec3 across, down;
    Vec2 offset;
} TexelMapping;

/* `normal` points to the viewer's side: into a sector, out of an object. */
TexelMapping surface_texel_mapping(const Surface *surface, FacePart part, Vec3 normal);
