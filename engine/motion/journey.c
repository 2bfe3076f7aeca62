#include "engine/motion/journey.h"

#include "formats/geometry/tolerance.h"
#include "formats/map/limits.h"

/* Ends a journey that goes round and round a thin loop, or an edge where sectors meet. */
enum { MOST_WORK = 1 << 15, CROSSING_WORK = 12 };

bool opening_admits(const Opening *opening, double size) {
    if (!opening_is_passable(opening))
        return false;
    if (opening->portal->kind != PORTAL_NON_EUCLIDEAN)
        return true;
    double beyond = size * transform_scale(&opening->transform);
    return MAX(beyond, 1 / beyond) <= LIMIT_SCALE + TOLERANCE_ROUNDING;
}

Vec3 cell_confine(const Cell *cell, Vec3 point) {
    const Solid *solid = cell->solid;
    /* Straight back over a face is the shortest way in, and is enough but in a sharp corner. */
    for (int face = 0; face < solid->face_count; face++) {
        Plane plane = solid->faces[face].plane;
        point = vec3_add_scaled(point, plane.normal, MAX(0, -plane_distance(plane, point)));
    }
    for (int face = 0; face < solid->face_count; face++) {
        double outside = -plane_distance(solid->faces[face].plane, point);
        double inside = plane_distance(solid->faces[face].plane, solid->centre);
        if (outside > TOLERANCE_ROUNDING)
            point = vec3_between(point, solid->centre, outside / (outside + inside));
    }
    return point;
}

/* The share of the way after which it leaves the solid, or infinity if it does not. */
static double find_exit(const Solid *solid, Vec3 from, Vec3 way) {
    double first = INFINITY;
    for (int face = 0; face < solid->face_count; face++) {
        Plane plane = solid->faces[face].plane;
        double distance = plane_distance(plane, from), closing = -vec3_dot(plane.normal, way);
        if (closing > 0 && distance - closing < -TOLERANCE_ROUNDING)
            first = MIN(first, MAX(0, distance) / closing);
    }
    return first;
}

/* How far `point`, which is on the face, is from the opening; infinity if the way is not out
 * through that face. */
static double distance_to_leave(const Polygon *polygon, Plane plane, Vec3 point, Vec3 way) {
    if (plane_distance(plane, point) > TOLERANCE_ON || vec3_dot(plane.normal, way) >= 0)
        return INFINITY;
    return vec3_distance(polygon_nearest_point(polygon, plane.normal, point), point);
}

/* The nearest one is taken, since openings that lie side by side may leave a hairline between. */
static const Opening *find_opening(const Journey *journey, Vec3 way) {
    const Cell *cell = journey->cell;
    const Opening *nearest = NULL;
    double least = TOLERANCE_NARROW;
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        double distance = distance_to_leave(
            &opening->polygon, cell->solid->faces[opening->face].plane, journey->at, way);
        if (distance < least && opening_admits(opening, journey->size)) {
            least = distance;
            nearest = opening;
        }
    }
    return nearest;
}

static void enter(Journey *journey, const Cell *cell, const Transform *warp, Vec3 *way) {
    if (warp) {
        journey->warp = journey->is_warped ? transform_chain(&journey->warp, warp) : *warp;
        journey->is_warped = true;
        journey->at = transform_point(warp, journey->at);
        journey->size *= transform_scale(warp);
        *way = transform_direction(warp, *way);
    }
    journey->cell = cell;
    journey->at = cell_confine(cell, journey->at);
}

static bool retreat(Journey *journey, Vec3 *way) {
    const Opening *arrival = journey->arrival;
    if (!journey->may_retreat || !arrival)
        return false;
    Transform back = transform_invert(&arrival->transform);
    Plane plane = plane_flip(arrival->cell->solid->faces[arrival->face].plane);
    Vec3 point = transform_point(&back, journey->at);
    if (plane_distance(plane, point) > TOLERANCE_ON ||
        !polygon_covers(&arrival->polygon, plane_flip(plane).normal, point, TOLERANCE_ON))
        return false;
    enter(journey, arrival->cell, &back, way);
    journey->arrival = NULL;
    return true;
}

static bool cross(Journey *journey, Vec3 *way) {
    const Opening *opening = find_opening(journey, *way);
    if (!opening)
        return false;
    PortalKind kind = opening->portal->kind;
    if (kind == PORTAL_TELEPORTER) {
        journey->teleporter = opening;
        return false;
    }
    enter(journey, opening->target, kind == PORTAL_NORMAL ? NULL : &opening->transform, way);
    journey->arrival = opening->portal->one_way ? opening : NULL;
    journey->is_one_way |= opening->portal->one_way;
    return true;
}

void journey_go(Journey *journey, Vec3 way) {
    journey->share = 0;
    while (journey->work < MOST_WORK) {
        const Cell *cell = journey->cell;
        double share = find_exit(cell->solid, journey->at, way);
        journey->work += CROSSING_WORK + (guint)(cell->solid->face_count + cell->opening_count);
        if (journey->is_blocked &&
            journey->is_blocked(journey, vec3_scale(way, MIN(share, 1)), journey->data))
            return;
        if (share > 1) {
            journey->at = vec3_add(journey->at, way);
            journey->share = 1;
            return;
        }
        journey->at = vec3_add_scaled(journey->at, way, share);
        journey->share += (1 - journey->share) * share;
        way = vec3_scale(way, 1 - share);
        if (!retreat(journey, &way) && !cross(journey, &way))
            return;
    }
}
