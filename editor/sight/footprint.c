#include "editor/sight/footprint.h"

#include "formats/geometry/convex_hull.h"
#include "formats/geometry/tolerance.h"

void footprint_add(GArray *points, const Polygon *polygon) {
    for (int i = 0; i < polygon->count; i++) {
        /* Rounded, so that a corner which several faces share is one point. */
        Vec2 point = {round(polygon->points[i].x / TOLERANCE_ROUNDING) * TOLERANCE_ROUNDING,
                      round(polygon->points[i].y / TOLERANCE_ROUNDING) * TOLERANCE_ROUNDING};
        g_array_append_val(points, point);
    }
}

Outline footprint_outline(GArray *points) {
    return convex_hull((Vec2 *)points->data, (int)points->len, 0);
}
