/* The marks of the active tool. */
#include "editor/plan/paint.h"

static void paint_mark(const Canvas *canvas, const Mark *mark) {
    switch (mark->kind) {
    case MARK_ITEM:
        paint_item(canvas, mark->item, mark->ink, 0.5);
        break;
    case MARK_LINE:
        trace_line(canvas, mark->start, mark->end);
        paint_stroke(canvas, mark->ink, 1, 2, 0);
        break;
    case MARK_GUIDE:
        trace_line(canvas, mark->start, mark->end);
        paint_stroke(canvas, mark->ink, 0.9, 1.5, 4);
        break;
    case MARK_BAR:
        trace_line(canvas, mark->start, mark->end);
        paint_stroke(canvas, mark->ink, 0.55, 10, 0);
        break;
    case MARK_ARROW:
        paint_arrow(canvas, mark->ink, mark->start, mark->end, false, 5);
        break;
    case MARK_AREA:
        trace_outline(canvas, &mark->area);
        paint_fill(canvas, mark->ink, 0.12);
        break;
    case MARK_HANDLE:
        paint_handle(canvas, mark->ink, mark->start);
        break;
    case MARK_TARGET:
        trace_circle(canvas, mark->start, 10);
        paint_stroke(canvas, mark->ink, 1, 2, 0);
        break;
    case MARK_LABEL:
        paint_label(canvas, mark->ink, vec2_between(mark->start, mark->end, 0.5), mark->text);
        break;
    }
}

static void draw(const Canvas *canvas) {
    const GArray *overlay = canvas->scene->overlay;
    for (guint i = 0; overlay && i < overlay->len; i++) {
        paint_mark(canvas, &g_array_index(overlay, Mark, i));
    }
}

const PlanLayer overlay_layer = {draw};
