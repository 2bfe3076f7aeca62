/* The marks of the active tool. */
#include "editor/plan/paint.h"

static void paint_mark(const PlanCanvas *canvas, const OverlayMark *mark) {
    switch (mark->kind) {
    case MARK_ITEM:
        paint_item(canvas, mark->item, mark->role, 0.5);
        break;
    case MARK_LINE:
        path_add_line(canvas, mark->start, mark->end);
        paint_stroke(canvas, mark->role, 1, 2, 0);
        break;
    case MARK_GUIDE:
        path_add_line(canvas, mark->start, mark->end);
        paint_stroke(canvas, mark->role, 0.9, 1.5, 4);
        break;
    case MARK_BAR:
        path_add_line(canvas, mark->start, mark->end);
        paint_stroke(canvas, mark->role, 0.55, 10, 0);
        break;
    case MARK_ARROW:
        paint_arrow(canvas, mark->role, mark->start, mark->end, false, 5);
        break;
    case MARK_AREA:
        path_add_outline(canvas, &mark->area);
        paint_fill(canvas, mark->role, 0.12);
        break;
    case MARK_HANDLE:
        paint_handle(canvas, mark->role, mark->start);
        break;
    case MARK_TARGET:
        path_add_circle(canvas, mark->start, 10);
        paint_stroke(canvas, mark->role, 1, 2, 0);
        break;
    case MARK_LABEL:
        paint_label(canvas, mark->role, vec2_between(mark->start, mark->end, 0.5), mark->text);
        break;
    }
}

static void draw(const PlanCanvas *canvas) {
    const GArray *overlay = canvas->scene->overlay;
    for (guint i = 0; overlay && i < overlay->len; i++)
        paint_mark(canvas, &g_array_index(overlay, OverlayMark, i));
}

const PlanLayer overlay_layer = {draw};
