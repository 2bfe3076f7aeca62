#include "formats/geometry/convex_hull.h"

#include <stdlib.h>

static int compare_points(const void *first, const void *second) {
    const Vec2 *a = first;
    const Vec2 *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static bool stands_out(Vec2 before, Vec2 corner, Vec2 after, double slack) {
    Vec2 chord = vec2_subtract(after, before);
    return vec2_cross(vec2_subtract(corner, before), chord) > slack * vec2_length(chord);
}

/* Andrew's monotone chain: the lower side from west to east, and the upper one back. */
Outline convex_hull(Vec2 *points, int count, double slack) {
    Outline hull = {g_new(Vec2, 2 * count + 1), 0};
    if (count == 0)
        return hull;
    qsort(points, count, sizeof *points, compare_points);
    for (int side = 0; side < 2; side++) {
        int first = hull.count;
        for (int i = 0; i < count; i++) {
            Vec2 point = points[side == 0 ? i : count - 1 - i];
            while (hull.count >= first + 2 && !stands_out(hull.items[hull.count - 2],
                                                          hull.items[hull.count - 1], point, slack))
                hull.count--;
            hull.items[hull.count++] = point;
        }
        hull.count--;
    }
    return hull;
}
