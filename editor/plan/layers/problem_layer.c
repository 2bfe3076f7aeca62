/* Faulty sectors in red, and a sign at the place of each problem. */
#include "editor/plan/layers/problem_layer.h"

#include "editor/plan/paint.h"

enum { MOST_SIGNS = 40 }; /* of one severity */

/* In pixels. */
#define SIGN_RISE 19.0
#define SIGN_RADIUS 8.5

const Problem *problem_layer_pick(const GPtrArray *problems, const Viewport *viewport, Vec2 pixel) {
    Vec2 place = viewport_to_plan(viewport, (Vec2){pixel.x, pixel.y + SIGN_RISE});
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        if (problem->has_place &&
            vec2_distance(problem->place, place) * viewport->zoom <= SIGN_RADIUS + 2) {
            return problem;
        }
    }
    return NULL;
}

/* It stands over the place, which stays free to be seen and dragged. */
static void paint_sign(const Canvas *canvas, Ink ink, Vec2 place) {
    cairo_t *cairo = canvas->cairo;
    paint_handle(canvas, ink, place);
    paint_begin_sign(canvas, place, (Vec2){1, 0});
    cairo_move_to(cairo, 0, -6);
    cairo_arc(cairo, 0, -SIGN_RISE, SIGN_RADIUS, 0.75 * G_PI, 0.25 * G_PI);
    paint_fill(canvas, ink, 1);
    cairo_rectangle(cairo, -1, -24, 2, 6);
    cairo_rectangle(cairo, -1, -16, 2, 2);
    paint_fill(canvas, INK_FLOOR, 1);
    cairo_restore(cairo);
}

static bool is_in_view(const Canvas *canvas, const Problem *problem) {
    const Filter *filter = document_filter(canvas->scene->document);
    return problem->has_place && !canvas->scene->hides_problems &&
           box2_meets(canvas->bounds, (Box2){problem->place, problem->place}) &&
           (!problem->id || !filter_is_active(filter) ||
            filter_shows(filter, canvas->map, map_get(canvas->map, problem->table, problem->id)));
}

static void draw(const Canvas *canvas) {
    for (guint i = 0; i < canvas->figures->len; i++) {
        const Figure *figure = canvas->figures->pdata[i];
        if (figure->is_faulty && !canvas_is_speck(canvas, figure)) {
            trace_outline(canvas, &figure->cell->sector->shape.outline);
            paint_ink(canvas, INK_ERROR, 0.28);
            cairo_fill_preserve(canvas->cairo);
            paint_stroke(canvas, INK_ERROR, 1, 2, 0);
        }
    }
    const GPtrArray *problems = document_problems(canvas->scene->document);
    guint counts[2] = {0};
    for (guint i = 0; i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];
        counts[problem->severity] += is_in_view(canvas, problem);
    }
    /* Backwards, so that errors lie on top. */
    for (guint i = problems->len; i-- > 0;) {
        const Problem *problem = problems->pdata[i];
        if (is_in_view(canvas, problem)) {
            (counts[problem->severity] > MOST_SIGNS ? paint_dot : paint_sign)(
                canvas, problem->severity == SEVERITY_ERROR ? INK_ERROR : INK_WARNING,
                problem->place);
        }
    }
}

const PlanLayer problem_layer = {draw};
