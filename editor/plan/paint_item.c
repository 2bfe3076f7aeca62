/* How each kind of item looks when it is selected or pointed at. */
#include "editor/plan/paint.h"
#include "editor/tools/pick.h"

static void paint_sectors(const Canvas *canvas, Item item, Ink ink, double strength) {
    g_autoptr(GPtrArray) sectors = item_list_sectors(item, canvas->map);
    g_autoptr(GArray) stretches = g_array_new(false, false, sizeof(Stretch));
    for (guint i = 0; i < sectors->len; i++) {
        const Sector *sector = sectors->pdata[i];
        if (box2_meets(record_bounds(sector), canvas->bounds)) {
            trace_outline(canvas, &sector->shape.outline);
            cell_find_stretches(space_cell(canvas->space, sector->record.id), stretches);
        }
    }
    paint_fill(canvas, ink, 0.14 * strength);
    for (guint i = 0; i < stretches->len; i++) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        /* A doorway is left open, so that it does not pass for a wall. */
        if (!stretch->opening || (item.kind == ITEM_SECTOR && opening_is_seam(stretch->opening))) {
            trace_line(canvas, stretch_start(stretch), stretch_end(stretch));
        }
    }
    paint_stroke(canvas, ink, strength, 2, 0);
    for (guint i = 0; strength == 1 && i < stretches->len; i++) {
        const Stretch *stretch = &g_array_index(stretches, Stretch, i);
        if (stretch->from < 1 && wall_length(stretch->wall) * canvas->viewport->zoom > 12) {
            paint_handle(canvas, ink, wall_start(stretch->wall));
        }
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
