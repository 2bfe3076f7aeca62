/* Chooses a sheet's paper and scale, and where its panels go. */
#include "formats/export/plan/sheet.h"

#include "formats/map/limits.h"

#define POINTS_A_METRE (72 / 0.0254)

/* Round each panel, for its walls and tags; and under it, for its caption if there are several. */
enum { CLEARANCE = 12, CAPTION_HEIGHT = 18 };

/* A4 serves while it gives this scale or a larger one. */
enum { SMALLEST_ON_A4 = 150 };

typedef struct Layout {
    Vec2 paper;
    guint columns;
    int ratio;
} Layout;

static double zoom_at(int ratio) {
    return POINTS_A_METRE / UNITS_PER_METRE / ratio;
}

static Vec2 panel_size(const Panels *panels, guint index, int ratio) {
    Box2 bounds = panels_get(panels, index)->bounds;
    Vec2 border = {2 * CLEARANCE, 2 * CLEARANCE + (panels->list->len > 1 ? CAPTION_HEIGHT : 0)};
    return vec2_add(vec2_scale(vec2_subtract(bounds.high, bounds.low), zoom_at(ratio)), border);
}

/* Sets the panels out in centred rows, and returns whether they fit. */
static bool arrange(const Panels *panels, Layout layout) {
    guint count = panels->list->len;
    Vec2 room = {layout.paper.x - 2 * SHEET_MARGIN,
                 layout.paper.y - 2 * SHEET_MARGIN - SHEET_FOOT_HEIGHT};
    Vec2 used = {0};
    for (guint first = 0; first < count; first += layout.columns) {
        guint end = MIN(first + layout.columns, count);
        Vec2 row = {0};
        for (guint i = first; i < end; i++) {
            Vec2 size = panel_size(panels, i, layout.ratio);
            row = (Vec2){row.x + size.x, MAX(row.y, size.y)};
        }
        double x = (layout.paper.x - row.x) / 2;
        for (guint i = first; i < end; i++) {
            Vec2 size = panel_size(panels, i, layout.ratio);
            panels_get(panels, i)->corner = (Vec2){x + CLEARANCE, used.y + (row.y - size.y) / 2};
            x += size.x;
        }
        used = (Vec2){MAX(used.x, row.x), used.y + row.y};
    }
    for (guint i = 0; i < count; i++)
        panels_get(panels, i)->corner.y += SHEET_MARGIN + (room.y - used.y) / 2 + CLEARANCE;
    return used.x <= room.x && used.y <= room.y;
}

/* With the largest round scale that fits. */
static Layout fit(const Panels *panels, Vec2 paper, guint columns) {
    static const int leads[] = {20, 25, 30, 35, 40, 50, 60, 75, 100, 125, 150, 175};
    for (int power = 1;; power *= 10) {
        for (gsize i = 0; i < G_N_ELEMENTS(leads); i++) {
            Layout layout = {paper, columns, leads[i] * power};
            if (arrange(panels, layout))
                return layout;
        }
    }
}

static void measure_map(Sheet *sheet) {
    for (guint i = 0; i < sheet->panels.list->len; i++)
        sheet->bounds = box2_union(sheet->bounds, panels_get(&sheet->panels, i)->bounds);
    for (guint i = 0; i < space_cell_capacity(sheet->space); i++) {
        const Cell *cell = space_cell_at(sheet->space, i);
        if (cell && cell->solid) {
            sheet->lowest_floor = fmin(sheet->lowest_floor, cell->solid->bounds.low.z);
            sheet->highest_floor = fmax(sheet->highest_floor, cell->solid->bounds.low.z);
        }
    }
}

Sheet sheet_lay_out(const Space *space) {
    /* A4 and A3, each lying and standing. */
    static const Vec2 papers[] = {{842, 595}, {595, 842}, {1191, 842}, {842, 1191}};
    Sheet sheet = {space, panels_sort(space), .bounds = BOX2_EMPTY, .lowest_floor = NAN,
                   .highest_floor = NAN};
    measure_map(&sheet);
    Layout best = {.ratio = G_MAXINT};
    for (gsize i = 0; i < G_N_ELEMENTS(papers) && (i != 2 || best.ratio > SMALLEST_ON_A4); i++) {
        for (guint columns = 1; columns <= sheet.panels.list->len; columns++) {
            Layout layout = fit(&sheet.panels, papers[i], columns);
            best = layout.ratio < best.ratio ? layout : best;
        }
    }
    arrange(&sheet.panels, best);
    sheet.size = best.paper;
    sheet.ratio = best.ratio;
    sheet.zoom = zoom_at(best.ratio);
    sheet.weight = CLAMP(sqrt(sheet.zoom * 1.5), 0.2, 1);
    return sheet;
}

void sheet_clear(Sheet *sheet) {
    panels_clear(&sheet->panels);
}
