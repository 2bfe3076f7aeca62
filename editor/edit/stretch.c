#include "editor/edit/stretch.h"

#include "formats/carve/recut.h"
#include "formats/geometry/tolerance.h"
#include "formats/map/shape.h"

Stretch stretch_of_opening(const Opening *opening) {
    Stretch stretch = {{opening->cell->sector, opening->face}, INFINITY, -INFINITY, opening};
    for (int i = 0; i < opening->polygon.count; i++) {
        double along = wall_distance_along(stretch.wall, vec3_to_plan(opening->polygon.points[i]));
        stretch.from = fmin(stretch.from, along);
        stretch.to = fmax(stretch.to, along);
    }
    return stretch;
}

static int compare_starts(const void *a, const void *b) {
    double first = ((const Stretch *)a)->from;
    double second = ((const Stretch *)b)->from;
    return (first > second) - (first < second);
}

/* Sorts the wall's open stretches, which begin at `first`, and puts solid ones in the gaps. */
static void fill_gaps(GArray *stretches, guint first, Wall wall) {
    if (stretches->len > first + 1) {
        qsort(&g_array_index(stretches, Stretch, first), stretches->len - first, sizeof(Stretch),
              compare_starts);
    }
    Stretch gap = {wall, 0, 0, NULL};
    for (guint i = first; i < stretches->len; i++) {
        Stretch open = g_array_index(stretches, Stretch, i);
        gap.to = open.from;
        if (gap.to - gap.from > TOLERANCE_NARROW) {
            g_array_insert_vals(stretches, i++, &gap, 1);
        }
        gap.from = fmax(gap.from, open.to);
    }
    gap.to = wall_length(wall);
    if (gap.to - gap.from > TOLERANCE_NARROW) {
        g_array_append_val(stretches, gap);
    }
}

void cell_find_stretches(const Cell *cell, GArray *stretches) {
    int next = 0;
    for (int index = 0; index < cell->sector->shape.outline.count; index++) {
        guint first = stretches->len;
        for (; next < cell->opening_count && cell->openings[next]->face == index; next++) {
            Stretch open = stretch_of_opening(cell->openings[next]);
            g_array_append_val(stretches, open);
        }
        fill_gaps(stretches, first, (Wall){cell->sector, index});
    }
}

double opening_sill(const Opening *opening) {
    Stretch stretch = stretch_of_opening(opening);
    return polygon_bounds(&opening->polygon).low.z -
           shape_floor_height(&stretch.wall.sector->shape, stretch_middle(&stretch));
}

bool opening_is_seam(const Opening *opening) {
    if (!opening) {
        return false;
    }
    const Portal *portal = opening->portal;
    const char *room = opening->cell->sector->room;
    return portal_is_plain(portal) && room && g_strcmp0(room, opening->target->sector->room) == 0;
}
