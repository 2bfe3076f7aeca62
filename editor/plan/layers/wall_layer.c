/* Solid walls, doorways, and the faint seams between the pieces of a room. */
#include "editor/plan/paint.h"

/* From afar, or in a crowd, the lines are thinner and fainter, and then only walls are left. */
static void choose_pens(const PlanCanvas *canvas, RasterPen *pens) {
    double zoom = canvas->viewport->zoom;
    bool is_near = zoom > 0.2 && canvas->plan_sectors->len < 5000;
    bool is_crowded = canvas->plan_sectors->len > 10000;
    Colour wall = role_colour(canvas, ROLE_WALL);
    Colour doorway = role_colour(canvas, ROLE_NORMAL);
    pens[PLAN_EDGE_WALL] = (RasterPen){wall, is_crowded ? 0.7 : 1, is_near ? 2 : 1, 0};
    pens[PLAN_EDGE_SEAM] = (RasterPen){wall, is_near ? 0.28 : 0, 1, 4};
    pens[PLAN_EDGE_DOORWAY] =
        is_near ? (RasterPen){doorway, 1, 2, 5} : (RasterPen){doorway, is_crowded ? 0 : 0.7, 1, 0};
}

static void paint_edges(const PlanCanvas *canvas, PlanEdgeKind kind, RasterPen pen) {
    /* The sector on the other side may be hidden. */
    bool draws_backs = filter_is_active(document_filter(canvas->scene->document));
    RasterPen faded = pen;
    faded.alpha *= 0.35;
    for (guint i = 0; i < canvas->plan_sectors->len; i++) {
        const PlanSector *plan_sector = canvas->plan_sectors->pdata[i];
        const PlanEdge *edges = plan_sector_edges(plan_sector);
        int count = canvas_is_tiny(canvas, plan_sector) ? 0 : plan_sector->count;
        for (int j = 0; j < count; j++) {
            if (edges[j].kind == kind && (draws_backs || !edges[j].is_back)) {
                raster_line(&canvas->raster, plan_sector->points[j],
                            plan_sector->points[j + 1 < count ? j + 1 : 0],
                            plan_sector->is_locked ? &faded : &pen);
            }
        }
    }
}

static void draw(const PlanCanvas *canvas) {
    static const PlanEdgeKind ORDER[] = {PLAN_EDGE_SEAM, PLAN_EDGE_DOORWAY, PLAN_EDGE_WALL};
    RasterPen pens[G_N_ELEMENTS(ORDER)];
    choose_pens(canvas, pens);
    for (gsize i = 0; i < G_N_ELEMENTS(ORDER); i++)
        if (pens[ORDER[i]].alpha > 0)
            paint_edges(canvas, ORDER[i], pens[ORDER[i]]);
}

const PlanLayer wall_layer = {draw};
