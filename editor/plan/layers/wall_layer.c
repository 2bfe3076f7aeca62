/* Solid walls, and the faint seams between the pieces of a room. */
#include "editor/edit/stretch.h"
#include "editor/plan/paint.h"

/* Cairo's time grows faster than the length of a path. */
enum { LINES_IN_A_PATH = 64 };

static void paint_walls(const Canvas *canvas, guint first, guint last) {
    const Stretch *stretches = (const Stretch *)(void *)canvas->stretches->data;
    for (guint i = first; i < last; i++) {
        if (opening_is_seam(stretches[i].opening) && !stretches[i].opening->is_back) {
            trace_line(canvas, stretch_start(&stretches[i]), stretch_end(&stretches[i]));
        }
    }
    cairo_set_line_cap(canvas->cairo, CAIRO_LINE_CAP_BUTT);
    paint_stroke(canvas, INK_WALL, 0.28, 1, 4);
    for (guint i = first; i < last; i++) {
        if (!stretches[i].opening || stretches[i].opening->portal->kind != PORTAL_NORMAL) {
            trace_line(canvas, stretch_start(&stretches[i]), stretch_end(&stretches[i]));
        }
    }
    cairo_set_line_cap(canvas->cairo, CAIRO_LINE_CAP_SQUARE);
    paint_stroke(canvas, INK_WALL, 1, canvas->viewport->zoom > 0.2 ? 2 : 1, 0);
}

static void draw(const Canvas *canvas) {
    for (guint i = 0; i < canvas->stretches->len; i += LINES_IN_A_PATH) {
        paint_walls(canvas, i, MIN(i + LINES_IN_A_PATH, canvas->stretches->len));
    }
}

const PlanLayer wall_layer = {draw};
