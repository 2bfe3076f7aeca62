/* What a plan would otherwise hide of heights: steps within a room, and the folds of ceilings. */
#include "editor/edit/stretch.h"
#include "editor/plan/paint.h"
#include "formats/geometry/tolerance.h"

/* Further out they would only be clutter, and cost time. */
enum { MOST_FIGURES = 500 };

static bool is_step(const Stretch *stretch) {
    if (!opening_is_seam(stretch->opening) || stretch->opening->is_back) {
        return false;
    }
    Vec2 middle = stretch_middle(stretch);
    return fabs(shape_floor_height(&stretch->wall.sector->shape, middle) -
                shape_floor_height(&stretch->opening->target->sector->shape, middle)) >
           TOLERANCE_ON;
}

/* An edge of a ceiling's face is a fold if a later plane has it too. */
static void trace_folds(const Canvas *canvas, const Cell *cell) {
    const Solid *solid = cell->solid;
    for (int face = solid->face_count - cell->sector->shape.ceiling.count; face < solid->face_count;
         face++) {
        const Polygon *polygon = &solid->faces[face].polygon;
        for (int other = face + 1; other < solid->face_count; other++) {
            for (int i = 0; i < polygon->count; i++) {
                Vec3 start = polygon->points[i];
                Vec3 end = polygon->points[(i + 1) % polygon->count];
                if (plane_distance(solid->faces[other].plane, start) < TOLERANCE_ON &&
                    plane_distance(solid->faces[other].plane, end) < TOLERANCE_ON) {
                    trace_line(canvas, vec3_to_plan(start), vec3_to_plan(end));
                }
            }
        }
    }
}

static void trace_steps(const Canvas *canvas, const Cell *cell) {
    g_autoptr(GArray) stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    cell_find_stretches(cell, stretches);
    for (guint i = 0; i < stretches->len; i++) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        if (is_step(stretch)) {
            trace_line(canvas, stretch_start(stretch), stretch_end(stretch));
        }
    }
}

static void draw(const Canvas *canvas) {
    if (canvas->figures->len > MOST_FIGURES) {
        return;
    }
    for (guint i = 0; i < canvas->figures->len; i++) {
        const Cell *cell = ((const Figure *)canvas->figures->pdata[i])->cell;
        if (!cell->solid) {
            continue;
        }
        trace_steps(canvas, cell);
        paint_stroke(canvas, INK_WALL, 0.75, 1, 0);
        if (cell->sector->shape.ceiling.count > 1) {
            trace_folds(canvas, cell);
            paint_stroke(canvas, INK_WALL, 0.16, 1, 0);
        }
    }
}

const PlanLayer relief_layer = {draw};
