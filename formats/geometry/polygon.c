#include "formats/geometry/polygon.h"

#include "formats/geometry/tolerance.h"

Polygon polygon_from_points(const Vec3 *points, int count) {
    if (count < 3)
        return (Polygon){0};
    return (Polygon){g_memdup2(points, sizeof *points * (gsize)count), count};
}

Polygon polygon_copy(const Polygon *polygon) {
    return polygon_from_points(polygon->points, polygon->count);
}

void polygon_clear(Polygon *polygon) {
    g_free(polygon->points);
    *polygon = (Polygon){0};
}

static Vec3 next_point(const Polygon *polygon, int index) {
    return polygon->points[index + 1 == polygon->count ? 0 : index + 1];
}

/* Zero for a point that only rounding has put off the plane, so that no cut makes a tiny edge. */
static double snapped_distance(Plane plane, Vec3 point) {
    double distance = plane_distance(plane, point);
    return fabs(distance) <= TOLERANCE_ROUNDING ? 0 : distance;
}

int polygon_clip_points(const Vec3 *points, int count, Plane plane, Vec3 *kept) {
    if (count < 3)
        return 0;
    int kept_count = 0;
    Vec3 previous = points[count - 1];
    double previous_distance = snapped_distance(plane, previous);
    /* A polygon that is convex only within the tolerance may cross the plane more than twice, which
     * is why the room is checked. */
    for (int i = 0; i < count; i++) {
        double distance = snapped_distance(plane, points[i]);
        if (distance * previous_distance < 0 && kept_count <= count)
            kept[kept_count++] = vec3_between(previous, points[i],
                                              previous_distance / (previous_distance - distance));
        if (distance >= 0 && kept_count <= count)
            kept[kept_count++] = points[i];
        previous = points[i];
        previous_distance = distance;
    }
    return kept_count >= 3 ? kept_count : 0;
}

void polygon_clip(Polygon *polygon, Plane plane) {
    bool is_cut = false, reaches_inside = false;
    for (int i = 0; i < polygon->count; i++) {
        double distance = snapped_distance(plane, polygon->points[i]);
        is_cut |= distance < 0;
        reaches_inside |= distance > 0;
    }
    if (!is_cut)
        return;
    Vec3 *kept = g_new(Vec3, polygon->count + 1);
    int count =
        reaches_inside ? polygon_clip_points(polygon->points, polygon->count, plane, kept) : 0;
    g_free(polygon->points);
    *polygon = (Polygon){kept, count};
    if (count == 0)
        polygon_clear(polygon);
}

void polygon_clip_to(Polygon *polygon, const Polygon *cutter, Vec3 cutter_normal) {
    if (cutter->count == 0)
        polygon_clear(polygon);
    for (int edge = 0; edge < cutter->count && polygon->count > 0; edge++)
        polygon_clip(polygon, polygon_edge_plane(cutter, edge, cutter_normal));
}

Plane polygon_edge_plane(const Polygon *polygon, int edge, Vec3 normal) {
    Vec3 side = vec3_subtract(next_point(polygon, edge), polygon->points[edge]);
    return plane_through(polygon->points[edge], vec3_unit(vec3_cross(normal, side)));
}

void polygon_transform(Polygon *polygon, const Transform *transform) {
    for (int i = 0; i < polygon->count; i++)
        polygon->points[i] = transform_point(transform, polygon->points[i]);
}

void polygon_reverse(Polygon *polygon) {
    for (int low = 0, high = polygon->count - 1; low < high; low++, high--) {
        Vec3 swapped = polygon->points[low];
        polygon->points[low] = polygon->points[high];
        polygon->points[high] = swapped;
    }
}

/* Along the normal, and twice the area long. */
static Vec3 area_vector(const Polygon *polygon) {
    Vec3 sum = {0};
    for (int i = 2; i < polygon->count; i++)
        sum = vec3_add(sum, vec3_cross(vec3_subtract(polygon->points[i - 1], polygon->points[0]),
                                       vec3_subtract(polygon->points[i], polygon->points[0])));
    return sum;
}

double polygon_area(const Polygon *polygon) {
    return vec3_length(area_vector(polygon)) / 2;
}

Vec3 polygon_centre(const Polygon *polygon) {
    Vec3 sum = {0};
    for (int i = 0; i < polygon->count; i++)
        sum = vec3_add(sum, polygon->points[i]);
    return vec3_scale(sum, 1.0 / polygon->count);
}

Box3 polygon_bounds(const Polygon *polygon) {
    Box3 box = BOX3_EMPTY;
    for (int i = 0; i < polygon->count; i++)
        box = box3_include(box, polygon->points[i]);
    return box;
}

static double extent_across(const Polygon *polygon, Plane plane) {
    double low = INFINITY, high = -INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        double distance = plane_distance(plane, polygon->points[i]);
        low = MIN(low, distance);
        high = MAX(high, distance);
    }
    return high - low;
}

bool polygon_is_narrower(const Polygon *polygon, double width) {
    Vec3 twice_area = area_vector(polygon);
    if (vec3_length(twice_area) == 0)
        return true;
    /* A strip of that width across the whole bounding box could not hold more area. */
    Box3 box = polygon_bounds(polygon);
    if (vec3_length(twice_area) / 2 > width * vec3_distance(box.low, box.high))
        return false;
    /* A convex polygon is narrowest across one of its edges. */
    for (int edge = 0; edge < polygon->count; edge++) {
        Plane plane = polygon_edge_plane(polygon, edge, vec3_unit(twice_area));
        if (vec3_length(plane.normal) > 0 && extent_across(polygon, plane) < width)
            return true;
    }
    return false;
}

bool polygon_lies_on(const Polygon *polygon, Plane plane) {
    for (int i = 0; i < polygon->count; i++)
        if (fabs(plane_distance(plane, polygon->points[i])) > TOLERANCE_ON)
            return false;
    return true;
}

bool polygon_covers(const Polygon *polygon, Vec3 normal, Vec3 point, double margin) {
    for (int edge = 0; edge < polygon->count; edge++)
        if (plane_distance(polygon_edge_plane(polygon, edge, normal), point) < -margin)
            return false;
    return polygon->count > 0;
}

Vec3 polygon_nearest_point(const Polygon *polygon, Vec3 normal, Vec3 point) {
    Vec3 nearest =
        vec3_add_scaled(point, normal, vec3_dot(normal, vec3_subtract(polygon->points[0], point)));
    double least = INFINITY;
    for (int edge = 0; edge < polygon->count; edge++) {
        Vec3 start = polygon->points[edge];
        Vec3 side = vec3_subtract(next_point(polygon, edge), start);
        Vec3 from_start = vec3_subtract(point, start);
        if (vec3_dot(vec3_cross(normal, side), from_start) >= 0)
            continue;
        double share = vec3_dot(from_start, side) / vec3_dot(side, side);
        Vec3 on_edge = vec3_add_scaled(start, side, CLAMP(share, 0, 1));
        if (vec3_distance(on_edge, point) < least) {
            least = vec3_distance(on_edge, point);
            nearest = on_edge;
        }
    }
    return nearest;
}
