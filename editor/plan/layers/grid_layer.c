/* The grid, which thins out as the view draws back, and the axes. */
#include "editor/plan/paint.h"

enum { LEAST_SPACING_PIXELS = 10, MAJOR_EVERY = 8 };

/* As rectangles, which Cairo fills far faster than it strokes lines. */
static void paint_lines(const Canvas *canvas, double spacing, double alpha) {
    const Viewport *viewport = canvas->viewport;
    Box2 view = viewport_bounds(viewport);
    for (int i = (int)ceil(view.low.x / spacing); i * spacing <= view.high.x; i++) {
        double x = round(viewport_to_screen(viewport, (Vec2){i * spacing, 0}).x);
        cairo_rectangle(canvas->cairo, x, 0, 1, viewport->size.y);
    }
    for (int i = (int)ceil(view.low.y / spacing); i * spacing <= view.high.y; i++) {
        double y = round(viewport_to_screen(viewport, (Vec2){0, i * spacing}).y);
        cairo_rectangle(canvas->cairo, 0, y, viewport->size.x, 1);
    }
    paint_fill(canvas, INK_WALL, alpha);
}

static void draw(const Canvas *canvas) {
    if (!canvas->scene->grid.is_shown) {
        return;
    }
    double spacing = canvas->scene->grid.size;
    while (spacing * canvas->viewport->zoom < LEAST_SPACING_PIXELS) {
        spacing *= 2;
    }
    paint_lines(canvas, spacing, 0.055);
    paint_lines(canvas, spacing * MAJOR_EVERY, 0.07);
    paint_lines(canvas, G_MAXINT, 0.09);
}

const PlanLayer grid_layer = {draw};
