#include "engine/motion/obstacle.h"

#include "formats/geometry/tolerance.h"

ObstacleList obstacle_list_new(void) {
    return (ObstacleList){g_array_new(false, false, sizeof(Obstacle)),
                          g_array_new(false, false, sizeof(Vec3))};
}

void obstacle_list_clear(ObstacleList *list) {
    g_array_unref(list->items);
    g_array_unref(list->points);
}

void obstacle_list_empty(ObstacleList *list) {
    g_array_set_size(list->items, 0);
    g_array_set_size(list->points, 0);
}

void obstacle_list_add(ObstacleList *list, const Obstacle *model, const Polygon *polygon) {
    if (polygon->count == 0)
        return;
    Obstacle obstacle = *model;
    obstacle.first = list->points->len;
    obstacle.bounds = polygon_bounds(polygon);
    obstacle.count = (guint)polygon->count;
    g_array_append_val(list->items, obstacle);
    g_array_append_vals(list->points, polygon->points, obstacle.count);
}

Clipper clipper_new(void) {
    return (Clipper){
        {g_array_new(false, false, sizeof(Vec3)), g_array_new(false, false, sizeof(Vec3))}};
}

void clipper_clear(Clipper *clipper) {
    g_array_unref(clipper->buffers[0]);
    g_array_unref(clipper->buffers[1]);
}

/* The buffer that the polygon is not in, with room for one point more than it has. */
static Vec3 *spare_points(Clipper *clipper, const Polygon *polygon) {
    GArray *buffer = clipper->buffers[(void *)polygon->points == clipper->buffers[0]->data];
    if (buffer->len <= (guint)polygon->count)
        g_array_set_size(buffer, (guint)polygon->count + 1);
    return &g_array_index(buffer, Vec3, 0);
}

Polygon clipper_transform(Clipper *clipper, Polygon polygon, const Transform *transform) {
    Vec3 *points = spare_points(clipper, &polygon);
    for (int i = 0; i < polygon.count; i++)
        points[i] = transform_point(transform, polygon.points[i]);
    return (Polygon){points, polygon.count};
}

Polygon clipper_clip(Clipper *clipper, Polygon polygon, Plane plane) {
    Vec3 *points = spare_points(clipper, &polygon);
    return (Polygon){points, polygon_clip_points(polygon.points, polygon.count, plane, points)};
}

Polygon clipper_keep_heights(Clipper *clipper, Polygon polygon, double low, double high) {
    polygon = clipper_clip(clipper, polygon, (Plane){VEC3_UP, -low});
    return clipper_clip(clipper, polygon, (Plane){{0, 0, -1}, high});
}

Polygon clipper_keep_box(Clipper *clipper, Polygon polygon, Box3 box) {
    polygon = clipper_clip(clipper, polygon, (Plane){{1, 0, 0}, -box.low.x});
    polygon = clipper_clip(clipper, polygon, (Plane){{-1, 0, 0}, box.high.x});
    polygon = clipper_clip(clipper, polygon, (Plane){{0, 1, 0}, -box.low.y});
    polygon = clipper_clip(clipper, polygon, (Plane){{0, -1, 0}, box.high.y});
    return clipper_keep_heights(clipper, polygon, box.low.z, box.high.z);
}

double box3_distance(Box3 box, Vec3 point) {
    Vec3 nearest = {CLAMP(point.x, box.low.x, box.high.x), CLAMP(point.y, box.low.y, box.high.y),
                    CLAMP(point.z, box.low.z, box.high.z)};
    return vec3_distance(nearest, point);
}

Vec2 plan_nearest_point(const Polygon *polygon, Vec2 point) {
    Vec2 nearest = point, start = vec3_to_plan(polygon->points[polygon->count - 1]);
    double least = INFINITY;
    bool has_left = false, has_right = false;
    for (int i = 0; i < polygon->count; i++) {
        Vec2 end = vec3_to_plan(polygon->points[i]);
        double side = vec2_cross(vec2_subtract(end, start), vec2_subtract(point, start));
        has_left |= side > TOLERANCE_ROUNDING;
        has_right |= side < -TOLERANCE_ROUNDING;
        Vec2 on_edge = vec2_nearest_on_segment(point, start, end);
        Vec2 offset = vec2_subtract(on_edge, point);
        if (vec2_dot(offset, offset) < least) {
            least = vec2_dot(offset, offset);
            nearest = on_edge;
        }
        start = end;
    }
    if (has_left == has_right)
        return nearest;
    /* Rounding can put a point to one side of a polygon that is seen edge on, and is not over it.
     */
    Box2 bounds = box3_to_plan(polygon_bounds(polygon));
    return box2_meets(bounds, (Box2){point, point}) ? point : nearest;
}
