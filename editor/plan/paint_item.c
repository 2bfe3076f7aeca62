/* How each kind of item looks when it is selected or pointed at. */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"

enum { LEAST_HANDLED_PIXELS = 12, MOST_HANDLED_PIECES = 40 };

void paint_figure(const Canvas *canvas, const Figure *figure, Ink ink, double strength) {
    Outline outline = figure_outline(figure);
    if (canvas_is_speck(canvas, figure)) {
        raster_fill_box(&canvas->raster, figure->bounds, ink_colour(canvas, ink), 0.6 * strength);
    } else if (!figure->is_faulty) {
        raster_fill(&canvas->raster, &outline, ink_colour(canvas, ink), 0.14 * strength);
    }
}

void paint_figure_walls(const Canvas *canvas, const Figure *figure, Ink ink, double strength,
                        bool with_seams) {
    Pen pen = {ink_colour(canvas, ink), strength, canvas->figures->len > 2000 ? 1 : 2, 0};
    const Edge *edges = figure_edges(figure);
    for (int i = 0; !canvas_is_speck(canvas, figure) && i < figure->count; i++) {
        /* A doorway is left open, so that it does not pass for a wall. */
        if (edges[i].kind == EDGE_WALL || (with_seams && edges[i].kind == EDGE_SEAM)) {
            raster_line(&canvas->raster, figure->points[i],
                        figure->points[i + 1 < figure->count ? i + 1 : 0], &pen);
        }
    }
}

static void paint_corners(const Canvas *canvas, const Sector *sector, Ink ink) {
    for (Wall wall = {sector, 0}; wall.index < sector->shape.outline.count; wall.index++) {
        if (wall_length(wall) * canvas->viewport->zoom > LEAST_HANDLED_PIXELS) {
            paint_handle(canvas, ink, wall_start(wall));
        }
    }
}

static void paint_sectors(const Canvas *canvas, Item item, Ink ink, double strength) {
    g_autoptr(GPtrArray) sectors = item_list_sectors(item, canvas->map);
    g_autoptr(GPtrArray) figures = g_ptr_array_new();
    for (guint i = 0; i < sectors->len; i++) {
        const Record *sector = sectors->pdata[i];
        const Figure *figure = chart_figure(canvas->cache->chart, sector->id);
        if (box2_meets(figure->bounds, canvas->bounds) && figure->is_shown) {
            g_ptr_array_add(figures, (gpointer)figure);
            paint_figure(canvas, figure, ink, strength);
        }
    }
    for (guint i = 0; i < figures->len; i++) {
        paint_figure_walls(canvas, figures->pdata[i], ink, strength, item.kind == ITEM_SECTOR);
    }
    for (guint i = 0; strength == 1 && figures->len <= MOST_HANDLED_PIECES && i < figures->len;
         i++) {
        paint_corners(canvas, ((const Figure *)figures->pdata[i])->cell->sector, ink);
    }
}

static void trace_halo(const Canvas *canvas, const Opening *opening) {
    if (opening) {
        trace_circle(canvas, opening_badge_place(opening, 1 / canvas->viewport->zoom),
                     BADGE_RADIUS_PIXELS + 5);
    }
}

void paint_item(const Canvas *canvas, Item item, Ink ink, double strength) {
    if (item.kind == ITEM_ROOM || item.kind == ITEM_SECTOR) {
        paint_sectors(canvas, item, ink, strength);
        return;
    }
    const void *record = item_record(item, canvas->map);
    if (!record) {
        return;
    }
    if (item.kind == ITEM_WALL) {
        Wall wall = {record, item.index};
        trace_line(canvas, wall_start(wall), wall_end(wall));
        paint_stroke(canvas, ink, strength, 6, 0);
    } else if (item.kind == ITEM_CORNER) {
        trace_circle(canvas, wall_start((Wall){record, item.index}), 10);
        paint_fill(canvas, ink, 0.3 * strength);
        paint_handle(canvas, ink, wall_start((Wall){record, item.index}));
    } else if (item.kind == ITEM_OBJECT) {
        trace_outline(canvas, &((const Object *)record)->shape.outline);
        paint_stroke(canvas, ink, strength, 3, 0);
    } else if (item.kind == ITEM_PORTAL) {
        const Passage *passage = space_passage(canvas->space, item.id);
        trace_halo(canvas, passage->forward);
        trace_halo(canvas, passage->back);
        paint_fill(canvas, ink, 0.45 * strength);
    } else {
        Box2 bounds = record_bounds(record);
        trace_circle(canvas, vec2_between(bounds.low, bounds.high, 0.5), BADGE_RADIUS_PIXELS + 6);
        paint_fill(canvas, ink, 0.45 * strength);
    }
}
