#include "engine/motion/ground.h"

#include "formats/geometry/tolerance.h"

/* The walker, as seen from above. */
typedef struct Disc {
    Vec2 at;
    double radius;
    double step, knee; /* the knee is at the top of the highest step */
    double lowest_head;
} Disc;

/* In these, `sign` is 1 to find the highest point over the disc and -1 for the lowest, and the
 * result is that height times the sign: minus infinity if nothing is over the disc. */

static double edge_peak(Vec3 start, Vec3 end, const Disc *disc, double sign) {
    Vec2 side = vec3_to_plan(vec3_subtract(end, start));
    Vec2 offset = vec2_subtract(vec3_to_plan(start), disc->at);
    double length = vec2_length(side);
    if (length < TOLERANCE_ROUNDING)
        return -INFINITY;
    double across = vec2_cross(side, offset) / length, middle = -vec2_dot(side, offset) / length;
    if (fabs(across) > disc->radius)
        return -INFINITY;
    double half_chord = sqrt(disc->radius * disc->radius - across * across);
    double enters = MAX(0, middle - half_chord), leaves = MIN(length, middle + half_chord);
    if (enters > leaves)
        return -INFINITY;
    double rise = sign * (end.z - start.z) / length;
    return sign * start.z + rise * (rise > 0 ? leaves : enters);
}

static bool is_over(const Polygon *polygon, Vec2 point) {
    return vec2_distance(plan_nearest_point(polygon, point), point) < TOLERANCE_ROUNDING;
}

static double plane_height(Plane plane, Vec2 point) {
    return -plane_distance(plane, vec3_from_plan(point, 0)) / plane.normal.z;
}

static double slope_peak(const Polygon *polygon, Plane plane, const Disc *disc, double sign) {
    if (polygon->count == 0)
        return -INFINITY;
    Vec2 downhill = vec2_unit(vec2_scale(vec3_to_plan(plane.normal), plane.normal.z));
    Vec2 rim = vec2_subtract(disc->at, vec2_scale(downhill, sign * disc->radius));
    if (is_over(polygon, rim))
        return sign * plane_height(plane, rim);
    double peak = -INFINITY;
    for (int i = 0, last = polygon->count - 1; i < polygon->count; last = i++)
        peak = fmax(peak, edge_peak(polygon->points[last], polygon->points[i], disc, sign));
    return peak;
}

static void offer_floor(Ground *ground, const Disc *disc, const Obstacle *obstacle, double height,
                        Vec3 normal) {
    bool is_steep = normal.z < PLAYER_LEAST_UPWARD;
    if (is_steep)
        height -= disc->step;
    /* A mover that lies flush with the floor carries the player. */
    bool is_level = fabs(height - ground->floor) < GROUND_SLOP;
    bool has_mover = ground->ground && ground->ground->object->motion;
    if (is_level ? !is_steep && !has_mover : height > ground->floor) {
        ground->is_steep = is_steep;
        ground->normal = normal;
        ground->ground = obstacle->body;
    }
    ground->floor = MAX(ground->floor, height);
}

/* A wall between two sectors has no thickness, so a sill or a lintel may be only a wall's edge. */
static void offer_edges(Ground *ground, const Obstacle *wall, const Polygon *polygon,
                        const Disc *disc) {
    if (fabs(plane_distance(wall->plane, vec3_from_plan(disc->at, 0))) > disc->radius)
        return;
    for (int i = 0; i < polygon->count; i++) {
        Vec3 outward = plane_flip(polygon_edge_plane(polygon, i, wall->plane.normal)).normal;
        double sign = outward.z > 0 ? 1 : -1;
        double peak =
            edge_peak(polygon->points[i], polygon->points[(i + 1) % polygon->count], disc, sign);
        if (peak > (sign > 0 ? disc->knee : -disc->lowest_head) + GROUND_SLOP)
            continue;
        if (sign > 0)
            offer_floor(ground, disc, wall, peak, outward);
        else
            ground->ceiling = MIN(ground->ceiling, -peak);
    }
}

Ground ground_find(Nearby *nearby, Vec2 at) {
    Ground ground = {.floor = -INFINITY, .ceiling = INFINITY};
    Hull hull = nearby->hull;
    /* A little inside the body, so that a wall that it leans on is not under it. */
    Disc disc = {at, hull.radius - 1.0 / 32, hull.step, hull.step - hull.centre, hull.margin};
    nearby->work += 2 * (guint64)nearby->obstacles.points->len;
    double teleporter_height = -INFINITY;
    for (guint i = 0; i < nearby->obstacles.items->len; i++) {
        const Obstacle *obstacle = obstacle_at(&nearby->obstacles, i);
        Polygon polygon = obstacle_polygon(&nearby->obstacles, obstacle);
        Plane plane = obstacle->plane;
        bool is_behind = plane_distance(plane, vec3_from_plan(at, 0)) < -GROUND_SLOP;
        bool is_wall = fabs(plane.normal.z) <= TOLERANCE_ROUNDING;
        if ((is_behind && !is_wall) ||
            (obstacle->teleporter && plane.normal.z < PLAYER_LEAST_UPWARD))
            continue;
        if (is_wall) {
            offer_edges(&ground, obstacle, &polygon, &disc);
            continue;
        }
        Polygon over = clipper_clip(&nearby->clipper, polygon, (Plane){VEC3_UP, 0});
        double lowest = -slope_peak(&over, plane, &disc, -1);
        /* What comes right down to the centre is in the way as a wall is, and is no ceiling. */
        if (lowest > GROUND_SLOP && !obstacle->teleporter)
            ground.ceiling = MIN(ground.ceiling, lowest);
        /* The top edge of an overhang is like a steep slope, and so is met at the knee. */
        double top = (plane.normal.z > 0 ? 0 : disc.knee) + GROUND_SLOP;
        Polygon under = clipper_clip(&nearby->clipper, polygon, (Plane){{0, 0, -1}, top});
        double peak = slope_peak(&under, plane, &disc, 1);
        offer_floor(&ground, &disc, obstacle, peak,
                    plane.normal.z > 0 ? plane.normal
                                       : vec3_unit(vec3_from_plan(vec3_to_plan(plane.normal), 0)));
        if (obstacle->teleporter && peak > teleporter_height && is_over(&under, at)) {
            ground.teleporter = obstacle->teleporter;
            teleporter_height = peak;
        }
    }
    /* The rim of the disc may rest on a sill beside the teleporter, but a rug on it covers it. */
    if (ground.floor - teleporter_height > (ground.ground ? GROUND_SLOP : hull.radius))
        ground.teleporter = NULL;
    return ground;
}
