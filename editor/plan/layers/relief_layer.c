/* What a plan would otherwise hide of heights: steps within a room, and the folds of ceilings. */
#include "editor/edit/geometry/wall_segment.h"
#include "editor/plan/paint.h"
#include "formats/geometry/tolerance.h"

/* At a smaller zoom these lines would only be clutter, and cost time. */
enum { MOST_PLAN_SECTORS = 500 };

static bool is_step(const WallSegment *segment) {
    if (!opening_is_seam(segment->opening) || segment->opening->is_back)
        return false;
    Vec2 middle = wall_segment_middle(segment);
    return fabs(shape_floor_height(&segment->wall.sector->shape, middle) -
                shape_floor_height(&segment->opening->target->sector->shape, middle)) >
           TOLERANCE_ON;
}

/* An edge of a ceiling's face is a fold if a later plane has it too. */
static void path_add_folds(const PlanCanvas *canvas, const Cell *cell) {
    const Solid *solid = cell->solid;
    for (int face = solid->face_count - cell->sector->shape.ceiling.count; face < solid->face_count;
         face++) {
        const Polygon *polygon = &solid->faces[face].polygon;
        for (int other = face + 1; other < solid->face_count; other++) {
            for (int i = 0; i < polygon->count; i++) {
                Vec3 start = polygon->points[i];
                Vec3 end = polygon->points[(i + 1) % polygon->count];
                if (plane_distance(solid->faces[other].plane, start) < TOLERANCE_ON &&
                    plane_distance(solid->faces[other].plane, end) < TOLERANCE_ON)
                    path_add_line(canvas, vec3_to_plan(start), vec3_to_plan(end));
            }
        }
    }
}

static void path_add_steps(const PlanCanvas *canvas, const Cell *cell) {
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(WallSegment));
    cell_find_wall_segments(cell, segments);
    for (guint i = 0; i < segments->len; i++) {
        const WallSegment *segment = &g_array_index(segments, WallSegment, i);
        if (is_step(segment))
            path_add_line(canvas, wall_segment_start(segment), wall_segment_end(segment));
    }
}

static void draw(const PlanCanvas *canvas) {
    if (canvas->plan_sectors->len > MOST_PLAN_SECTORS)
        return;
    for (guint i = 0; i < canvas->plan_sectors->len; i++) {
        const Cell *cell = ((const PlanSector *)canvas->plan_sectors->pdata[i])->cell;
        if (!cell->solid)
            continue;
        path_add_steps(canvas, cell);
        paint_stroke(canvas, ROLE_WALL, 0.75, 1, 0);
        if (cell->sector->shape.ceiling.count > 1) {
            path_add_folds(canvas, cell);
            paint_stroke(canvas, ROLE_WALL, 0.16, 1, 0);
        }
    }
}

const PlanLayer relief_layer = {draw};
