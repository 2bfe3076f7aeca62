#include "editor/edit/geometry/wall_segment.h"

#include "formats/carve/recut.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/shape.h"

WallSegment wall_segment_of_opening(const Opening *opening) {
    WallSegment segment = {{opening->cell->sector, opening->face}, INFINITY, -INFINITY, opening};
    for (int i = 0; i < opening->polygon.count; i++) {
        double along = wall_distance_along(segment.wall, vec3_to_plan(opening->polygon.points[i]));
        segment.from = fmin(segment.from, along);
        segment.to = fmax(segment.to, along);
    }
    return segment;
}

static int compare_starts(const void *a, const void *b) {
    double first = ((const WallSegment *)a)->from;
    double second = ((const WallSegment *)b)->from;
    return (first > second) - (first < second);
}

/* Sorts the wall's open segments, which begin at `first`, and puts solid ones in the gaps. */
static void fill_gaps(GArray *segments, guint first, Wall wall) {
    if (segments->len > first + 1) {
        qsort(&g_array_index(segments, WallSegment, first), segments->len - first,
              sizeof(WallSegment), compare_starts);
    }
    WallSegment gap = {wall, 0, 0, NULL};
    for (guint i = first; i < segments->len; i++) {
        WallSegment open = g_array_index(segments, WallSegment, i);
        gap.to = open.from;
        if (gap.to - gap.from > TOLERANCE_NARROW)
            g_array_insert_vals(segments, i++, &gap, 1);
        gap.from = fmax(gap.from, open.to);
    }
    gap.to = wall_length(wall);
    if (gap.to - gap.from > TOLERANCE_NARROW)
        g_array_append_val(segments, gap);
}

void cell_find_wall_segments(const Cell *cell, GArray *segments) {
    int next = 0;
    for (int index = 0; index < cell->sector->shape.outline.count; index++) {
        guint first = segments->len;
        for (; next < cell->opening_count && cell->openings[next]->face == index; next++) {
            WallSegment open = wall_segment_of_opening(cell->openings[next]);
            g_array_append_val(segments, open);
        }
        fill_gaps(segments, first, (Wall){cell->sector, index});
    }
}

double opening_sill(const Opening *opening) {
    WallSegment segment = wall_segment_of_opening(opening);
    return polygon_bounds(&opening->polygon).low.z -
           shape_floor_height(&segment.wall.sector->shape, wall_segment_middle(&segment));
}

bool opening_is_seam(const Opening *opening) {
    if (!opening)
        return false;
    const Portal *portal = opening->portal;
    const char *room = opening->cell->sector->room;
    return portal_is_plain(portal) && room && g_strcmp0(room, opening->target->sector->room) == 0;
}
