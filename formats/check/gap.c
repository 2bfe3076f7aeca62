#include "formats/check/gap.h"

#include "formats/base/error.h"
#include "formats/carve/carve.h"
#include "formats/check/fix.h"
#include "formats/check/neighbours.h"
#include "formats/geometry/tolerance.h"

/* The cosine between the normals of faces that look straight at each other. */
#define FACING (-0.999)

Polygon gap_measure(const Face *near, const Face *far, double *gap) {
    *gap = 0;
    if (vec3_dot(near->plane.normal, far->plane.normal) > FACING ||
        (near->plane.normal.z == 0) != (far->plane.normal.z == 0) ||
        !box3_meets(box3_grow(polygon_bounds(&near->polygon), NEIGHBOUR_GAP),
                    polygon_bounds(&far->polygon)))
        return (Polygon){0};
    Polygon shared = polygon_copy(&near->polygon);
    polygon_clip_to(&shared, &far->polygon, far->plane.normal);
    for (int i = 0; i < shared.count; i++) {
        double distance = plane_distance(far->plane, shared.points[i]);
        *gap = fabs(distance) > fabs(*gap) ? distance : *gap;
    }
    if (fabs(*gap) >= NEIGHBOUR_GAP - TOLERANCE_ON)
        polygon_clear(&shared);
    return shared;
}

/* Slides a corner along the wall beside it, so that no other face leaves its plane. */
static Vec2 slide_corner(Vec2 corner, Vec2 beside, Plane plane) {
    Vec2 normal = vec3_to_plan(plane.normal);
    Vec2 way = vec2_unit(vec2_subtract(corner, beside));
    if (fabs(vec2_dot(way, normal)) < 0.1)
        way = normal;
    double distance = plane_distance(plane, vec3_from_plan(corner, 0));
    return vec2_subtract(corner, vec2_scale(way, distance / vec2_dot(way, normal)));
}

static bool move_face(Draft *draft, const Record *moved, int face, const Record *fixed,
                      int fixed_face, GError **error) {
    g_autoptr(Sector) sector = record_copy(moved, NULL);
    const Shape *target = record_shape(fixed);
    Outline *outline = &sector->shape.outline;
    FaceName name = shape_face_name(&sector->shape, face);
    if (name.part == FACE_WALL) {
        Plane plane = shape_face_plane(target, fixed_face);
        Vec2 *start = &outline->items[face], *end = &outline->items[(face + 1) % outline->count];
        *start = slide_corner(*start, outline_point(outline, face - 1), plane);
        *end = slide_corner(*end, outline_point(outline, face + 2), plane);
    } else {
        bool is_floor = name.part == FACE_FLOOR;
        Cap *cap = &(is_floor ? &sector->shape.floor : &sector->shape.ceiling)->items[name.index];
        const CapList *far_caps = is_floor ? &target->ceiling : &target->floor;
        const Cap *far = &far_caps->items[shape_face_name(target, fixed_face).index];
        cap->z = far->z;
        cap->slope = far->slope;
    }
    return fix_put_if_harmless(draft, sector, error);
}

static bool close_gap(const ProblemDetails *details, Draft *draft, GError **error) {
    const Record *near = details->record, *far = details->other;
    if (near->table == TABLE_PORTALS)
        near = map_get(draft_map(draft), TABLE_SECTORS, record_sector(near));
    if (!near || details->face >= shape_face_count(record_shape(near)))
        return error_set(error, ENFILADE_ERROR_REFUSED, "The portal's sector has changed");
    if (!move_face(draft, near, details->face, far, details->other_face, NULL) &&
        !move_face(draft, far, details->other_face, near, details->face, error))
        return false;
    carve_link_pair(draft, near->id, far->id);
    return true;
}

const Fix fix_close_gap = {N_("Close Gap"), false, close_gap};
