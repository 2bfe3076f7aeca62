#include "editor/sight/footprint.h"

#include "formats/geometry/tolerance.h"

void footprint_add(GArray *points, const Polygon *polygon) {
    for (int i = 0; i < polygon->count; i++) {
        /* Rounded, so that a corner which several faces share is one point. */
        Vec2 point = {round(polygon->points[i].x / TOLERANCE_ROUNDING) * TOLERANCE_ROUNDING,
                      round(polygon->points[i].y / TOLERANCE_ROUNDING) * TOLERANCE_ROUNDING};
        g_array_append_val(points, point);
    }
}

static int compare_points(const void *first, const void *second) {
    const Vec2 *a = first;
    const Vec2 *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Andrew's monotone chain: the lower side from west to east, and the upper one back. */
Outline footprint_outline(GArray *points) {
    g_array_sort(points, compare_points);
    int count = (int)points->len;
    Outline hull = {g_new(Vec2, 2 * points->len + 1), 0};
    for (int side = 0; side < 2 && count > 0; side++) {
        int first = hull.count;
        for (int i = 0; i < count; i++) {
            Vec2 point = g_array_index(points, Vec2, side == 0 ? i : count - 1 - i);
            while (hull.count >= first + 2 &&
                   vec2_cross(vec2_subtract(hull.items[hull.count - 1], hull.items[hull.count - 2]),
                              vec2_subtract(point, hull.items[hull.count - 2])) <= 0)
                hull.count--;
            hull.items[hull.count++] = point;
        }
        hull.count--;
    }
    return hull;
}
