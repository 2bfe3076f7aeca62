/* Solid walls, doorways, and the faint seams between the pieces of a room. */
#include "editor/plan/paint.h"

/* From afar, or in a crowd, the lines are thinner and fainter, and then only walls are left. */
static void choose_pens(const Canvas *canvas, Pen *pens) {
    double zoom = canvas->viewport->zoom;
    bool is_near = zoom > 0.2 && canvas->figures->len < 5000;
    bool is_crowded = canvas->figures->len > 10000;
    Colour wall = ink_colour(canvas, INK_WALL);
    Colour doorway = ink_colour(canvas, INK_NORMAL);
    pens[EDGE_WALL] = (Pen){wall, is_crowded ? 0.7 : 1, is_near ? 2 : 1, 0};
    pens[EDGE_SEAM] = (Pen){wall, is_near ? 0.28 : 0, 1, 4};
    pens[EDGE_DOORWAY] =
        is_near ? (Pen){doorway, 1, 2, 5} : (Pen){doorway, is_crowded ? 0 : 0.7, 1, 0};
}

static void paint_edges(const Canvas *canvas, EdgeKind kind, Pen pen) {
    /* The sector on the other side may be hidden. */
    bool draws_backs = filter_is_active(document_filter(canvas->scene->document));
    Pen faded = pen;
    faded.alpha *= 0.35;
    for (guint i = 0; i < canvas->figures->len; i++) {
        const Figure *figure = canvas->figures->pdata[i];
        const Edge *edges = figure_edges(figure);
        int count = canvas_is_speck(canvas, figure) ? 0 : figure->count;
        for (int j = 0; j < count; j++) {
            if (edges[j].kind == kind && (draws_backs || !edges[j].is_back)) {
                raster_line(&canvas->raster, figure->points[j],
                            figure->points[j + 1 < count ? j + 1 : 0],
                            figure->is_locked ? &faded : &pen);
            }
        }
    }
}

static void draw(const Canvas *canvas) {
    static const EdgeKind ORDER[] = {EDGE_SEAM, EDGE_DOORWAY, EDGE_WALL};
    Pen pens[G_N_ELEMENTS(ORDER)];
    choose_pens(canvas, pens);
    for (gsize i = 0; i < G_N_ELEMENTS(ORDER); i++) {
        if (pens[ORDER[i]].alpha > 0) {
            paint_edges(canvas, ORDER[i], pens[ORDER[i]]);
        }
    }
}

const PlanLayer wall_layer = {draw};
