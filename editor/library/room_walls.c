#include "editor/library/room_walls.h"

#include "formats/geometry/tolerance.h"

/* Enough to go round any corner, and few enough for each move of the pointer. */
enum { MOST_CELLS = 64 };

static GPtrArray *list_room_cells(const Cell *first) {
    GPtrArray *cells = g_ptr_array_new();
    g_ptr_array_add(cells, (gpointer)first);
    for (guint i = 0; i < cells->len; i++) {
        const Cell *cell = cells->pdata[i];
        for (int j = 0; j < cell->opening_count && cells->len < MOST_CELLS; j++) {
            const Opening *opening = cell->openings[j];
            if (opening_is_seam(opening) && !g_ptr_array_find(cells, opening->target, NULL))
                g_ptr_array_add(cells, (gpointer)opening->target);
        }
    }
    return cells;
}

const Cell *room_cell_at(const Cell *cell, Vec2 point) {
    g_autoptr(GPtrArray) cells = list_room_cells(cell);
    for (guint i = 0; i < cells->len; i++)
        if (outline_contains(&((const Cell *)cells->pdata[i])->sector->shape.outline, point))
            return cells->pdata[i];
    return cell;
}

static int compare_starts(const void *a, const void *b) {
    double first = ((const WallSegment *)a)->from, second = ((const WallSegment *)b)->from;
    return (first > second) - (first < second);
}

static int compare_distances(const void *a, const void *b) {
    double first = ((const RoomWall *)a)->distance, second = ((const RoomWall *)b)->distance;
    return (first > second) - (first < second);
}

/* What openings take of the wall between those heights, in order, and then the wall's end. */
static GArray *list_gaps(const Cell *cell, Wall wall, double low, double high) {
    GArray *gaps = g_array_new(false, false, sizeof(WallSegment));
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        Box3 bounds = polygon_bounds(&opening->polygon);
        if (opening->face == wall.index && bounds.low.z < high && bounds.high.z > low) {
            WallSegment gap = wall_segment_of_opening(opening);
            g_array_append_val(gaps, gap);
        }
    }
    g_array_sort(gaps, compare_starts);
    WallSegment end = {wall, wall_length(wall), wall_length(wall), NULL};
    return g_array_append_val(gaps, end);
}

static void add_stretches(GArray *walls, const Cell *cell, Wall wall, Vec2 point, Vec2 heights) {
    g_autoptr(GArray) gaps = list_gaps(cell, wall, heights.x, heights.y);
    double from = 0;
    for (guint i = 0; i < gaps->len; i++) {
        const WallSegment *gap = &g_array_index(gaps, WallSegment, i);
        if (gap->from > from + TOLERANCE_NARROW) {
            Vec2 nearest =
                wall_point(wall, CLAMP(wall_distance_along(wall, point), from, gap->from));
            RoomWall stretch = {cell, {wall, from, gap->from, NULL}, vec2_distance(point, nearest)};
            g_array_append_val(walls, stretch);
        }
        from = MAX(from, gap->to);
    }
}

GArray *room_walls_list(const Cell *cell, Vec2 point, double low, double high) {
    GArray *walls = g_array_new(false, false, sizeof(RoomWall));
    g_autoptr(GPtrArray) cells = list_room_cells(cell);
    for (guint i = 0; i < cells->len; i++) {
        const Cell *near = cells->pdata[i];
        for (Wall wall = {near->sector, 0}; wall.index < near->sector->shape.outline.count;
             wall.index++) {
            Vec2 away = vec2_subtract(point, wall_start(wall));
            if (near == cell || vec2_cross(wall_direction(wall), away) > -TOLERANCE_ON)
                add_stretches(walls, near, wall, point, (Vec2){low, high});
        }
    }
    g_array_sort(walls, compare_distances);
    return walls;
}
