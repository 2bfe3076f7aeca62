/* How each kind of item looks when it is selected or pointed at. */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"

enum { LEAST_HANDLED_PIXELS = 12, MOST_HANDLED_PIECES = 40 };

void paint_plan_sector(const PlanCanvas *canvas, const PlanSector *plan_sector, ColourRole role,
                       double strength) {
    Outline outline = plan_sector_outline(plan_sector);
    if (canvas_is_tiny(canvas, plan_sector)) {
        raster_fill_box(&canvas->raster, plan_sector->bounds, role_colour(canvas, role),
                        0.6 * strength);
    } else if (!plan_sector->is_faulty) {
        raster_fill(&canvas->raster, &outline, role_colour(canvas, role), 0.14 * strength);
    }
}

void paint_plan_sector_walls(const PlanCanvas *canvas, const PlanSector *plan_sector,
                             ColourRole role, double strength, bool with_seams) {
    RasterPen pen = {role_colour(canvas, role), strength, canvas->plan_sectors->len > 2000 ? 1 : 2,
                     0};
    const PlanEdge *edges = plan_sector_edges(plan_sector);
    for (int i = 0; !canvas_is_tiny(canvas, plan_sector) && i < plan_sector->count; i++) {
        /* A doorway is left open, so that it does not pass for a wall. */
        if (edges[i].kind == PLAN_EDGE_WALL || (with_seams && edges[i].kind == PLAN_EDGE_SEAM)) {
            raster_line(&canvas->raster, plan_sector->points[i],
                        plan_sector->points[i + 1 < plan_sector->count ? i + 1 : 0], &pen);
        }
    }
}

static void paint_corners(const PlanCanvas *canvas, const Sector *sector, ColourRole role) {
    for (Wall wall = {sector, 0}; wall.index < sector->shape.outline.count; wall.index++)
        if (wall_length(wall) * canvas->viewport->zoom > LEAST_HANDLED_PIXELS)
            paint_handle(canvas, role, wall_start(wall));
}

static void paint_sectors(const PlanCanvas *canvas, Item item, ColourRole role, double strength) {
    g_autoptr(GPtrArray) sectors = item_list_sectors(item, canvas->map);
    g_autoptr(GPtrArray) plan_sectors = g_ptr_array_new();
    for (guint i = 0; i < sectors->len; i++) {
        const Record *sector = sectors->pdata[i];
        const PlanSector *plan_sector = plan_geometry_sector(canvas->cache->geometry, sector->id);
        if (box2_meets(plan_sector->bounds, canvas->bounds) && plan_sector->is_shown) {
            g_ptr_array_add(plan_sectors, (gpointer)plan_sector);
            paint_plan_sector(canvas, plan_sector, role, strength);
        }
    }
    for (guint i = 0; i < plan_sectors->len; i++) {
        paint_plan_sector_walls(canvas, plan_sectors->pdata[i], role, strength,
                                item.kind == ITEM_SECTOR);
    }
    for (guint i = 0;
         strength == 1 && plan_sectors->len <= MOST_HANDLED_PIECES && i < plan_sectors->len; i++)
        paint_corners(canvas, ((const PlanSector *)plan_sectors->pdata[i])->cell->sector, role);
}

static void path_add_halo(const PlanCanvas *canvas, const Opening *opening) {
    if (opening) {
        path_add_circle(canvas, opening_badge_place(opening, 1 / canvas->viewport->zoom),
                        BADGE_RADIUS_PIXELS + 5);
    }
}

void paint_item(const PlanCanvas *canvas, Item item, ColourRole role, double strength) {
    if (item.kind == ITEM_ROOM || item.kind == ITEM_SECTOR) {
        paint_sectors(canvas, item, role, strength);
        return;
    }
    const void *record = item_record(item, canvas->map);
    if (!record)
        return;
    if (item.kind == ITEM_WALL) {
        Wall wall = {record, item.index};
        path_add_line(canvas, wall_start(wall), wall_end(wall));
        paint_stroke(canvas, role, strength, 6, 0);
    } else if (item.kind == ITEM_CORNER) {
        path_add_circle(canvas, wall_start((Wall){record, item.index}), 10);
        paint_fill(canvas, role, 0.3 * strength);
        paint_handle(canvas, role, wall_start((Wall){record, item.index}));
    } else if (item.kind == ITEM_OBJECT) {
        path_add_outline(canvas, &((const Object *)record)->shape.outline);
        paint_stroke(canvas, role, strength, 3, 0);
    } else if (item.kind == ITEM_PORTAL) {
        const Passage *passage = space_passage(canvas->space, item.id);
        path_add_halo(canvas, passage->forward);
        path_add_halo(canvas, passage->back);
        paint_fill(canvas, role, 0.45 * strength);
    } else {
        Box2 bounds = record_bounds(record);
        path_add_circle(canvas, vec2_between(bounds.low, bounds.high, 0.5),
                        BADGE_RADIUS_PIXELS + 6);
        paint_fill(canvas, role, 0.45 * strength);
    }
}
