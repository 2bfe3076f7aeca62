#include "engine/world/ray.h"

#include "formats/geometry/tolerance.h"

/* Sets the face by which it leaves, and returns the share of its way that comes before; infinity if
 * it ends in the cell. */
static double find_exit(Ray *ray) {
    const Solid *solid = ray->cell->solid;
    double first = INFINITY;
    for (int face = 0; face < solid->face_count; face++) {
        Plane plane = solid->faces[face].plane;
        double distance = plane_distance(plane, ray->at);
        double closing = -vec3_dot(plane.normal, ray->way);
        if (distance - closing >= -TOLERANCE_ROUNDING || closing <= 0)
            continue;
        double share = MAX(0, distance) / closing;
        if (share < first) {
            first = share;
            ray->face = face;
        }
    }
    return first;
}

bool ray_walk(Ray *ray, const RayRules *rules, void *data) {
    for (int crossings = 0; crossings < rules->most_crossings; crossings++) {
        double share = find_exit(ray);
        if (rules->is_blocked && rules->is_blocked(ray, MIN(share, 1), data))
            return false;
        if (share > 1) {
            ray->at = vec3_add(ray->at, ray->way);
            ray->way = (Vec3){0};
            ray->share = 1;
            return true;
        }
        ray->at = vec3_add_scaled(ray->at, ray->way, share);
        ray->share += (1 - ray->share) * share;
        ray->way = vec3_scale(ray->way, 1 - share);
        if (!rules->meet_face(ray, data))
            return false;
    }
    return false;
}

/* Infinity unless the ray is on the opening's face, and going out through that. */
static double distance_to_opening(const Ray *ray, const Opening *opening) {
    Plane plane = ray->cell->solid->faces[opening->face].plane;
    if (plane_distance(plane, ray->at) > TOLERANCE_ON || vec3_dot(plane.normal, ray->way) >= 0)
        return INFINITY;
    return vec3_distance(polygon_nearest_point(&opening->polygon, plane.normal, ray->at), ray->at);
}

/* The nearest one is taken, since openings that lie side by side may leave a hairline between. Any
 * face will do, since walls that carry on in a straight line share a plane. */
const Opening *ray_find_opening(const Ray *ray, bool (*admits)(const Opening *, const void *data),
                                const void *data) {
    const Opening *nearest = NULL;
    double least = TOLERANCE_NARROW;
    for (int i = 0; i < ray->cell->opening_count; i++) {
        const Opening *opening = ray->cell->openings[i];
        double distance = distance_to_opening(ray, opening);
        if (distance < least && (!admits || admits(opening, data))) {
            least = distance;
            nearest = opening;
        }
    }
    return nearest;
}

void ray_enter(Ray *ray, const Cell *cell, const Transform *transform) {
    ray->cell = cell;
    if (!transform)
        return;
    ray->transform = ray->recursion > 0 ? transform_chain(&ray->transform, transform) : *transform;
    ray->recursion++;
    ray->at = transform_point(transform, ray->at);
    ray->way = transform_direction(transform, ray->way);
}
