#include "formats/geometry/transform.h"

Plane transform_plane(const Transform *transform, Plane plane) {
    Vec3 on_plane = transform_point(transform, vec3_scale(plane.normal, -plane.offset));
    return plane_through(on_plane, vec3_unit(transform_direction(transform, plane.normal)));
}

Box3 transform_box(const Transform *transform, Box3 box) {
    Box3 moved = BOX3_EMPTY;
    for (int corner = 0; corner < 8 && !box3_is_empty(box); corner++)
        moved = box3_include(moved, transform_point(transform, box3_corner(box, corner)));
    return moved;
}

Transform transform_invert(const Transform *transform) {
    /* The axes are at right angles, so the transpose undoes all but the scale. */
    Vec3 x = transform->x, y = transform->y, z = transform->z;
    double shrink = 1 / vec3_dot(x, x);
    Transform inverse = {.x = vec3_scale((Vec3){x.x, y.x, z.x}, shrink),
                         .y = vec3_scale((Vec3){x.y, y.y, z.y}, shrink),
                         .z = vec3_scale((Vec3){x.z, y.z, z.z}, shrink)};
    inverse.origin = vec3_scale(transform_direction(&inverse, transform->origin), -1);
    return inverse;
}

Transform transform_chain(const Transform *first, const Transform *second) {
    return (Transform){transform_direction(second, first->x), transform_direction(second, first->y),
                       transform_direction(second, first->z),
                       transform_point(second, first->origin)};
}

Transform transform_reflection(Plane mirror) {
    Vec3 normal = mirror.normal;
    return (Transform){vec3_add_scaled((Vec3){1, 0, 0}, normal, -2 * normal.x),
                       vec3_add_scaled((Vec3){0, 1, 0}, normal, -2 * normal.y),
                       vec3_add_scaled((Vec3){0, 0, 1}, normal, -2 * normal.z),
                       vec3_scale(normal, -2 * mirror.offset)};
}

Transform transform_turn_and_shift(Vec2 pivot, double turn_degrees, Vec3 shift) {
    Vec2 x = vec2_from_degrees(turn_degrees);
    Transform turn = {
        .x = vec3_from_plan(x, 0), .y = vec3_from_plan(vec2_left(x), 0), .z = VEC3_UP};
    Vec3 centre = vec3_from_plan(pivot, 0);
    turn.origin = vec3_add(vec3_subtract(centre, transform_direction(&turn, centre)), shift);
    return turn;
}
