/* Chooses a sheet's paper and scale, and where its drawings go. */
#include "formats/export/plan/sheet.h"

#include "formats/map/limits.h"

#define POINTS_A_METRE (72 / 0.0254)

/* Round each drawing, for its walls and tags; and under it, for its caption if there are several.
 */
enum { CLEARANCE = 12, CAPTION_HEIGHT = 18 };

/* A4 serves while it gives this scale or a larger one. */
enum { SMALLEST_ON_A4 = 150 };

typedef struct SheetLayout {
    Vec2 paper;
    guint columns;
    int ratio;
} SheetLayout;

static double zoom_at(int ratio) {
    return POINTS_A_METRE / UNITS_PER_METRE / ratio;
}

static Vec2 drawing_size(const PlanDrawings *drawings, guint index, int ratio) {
    Box2 bounds = drawings_get(drawings, index)->bounds;
    Vec2 border = {2 * CLEARANCE, 2 * CLEARANCE + (drawings->list->len > 1 ? CAPTION_HEIGHT : 0)};
    return vec2_add(vec2_scale(vec2_subtract(bounds.high, bounds.low), zoom_at(ratio)), border);
}

/* Sets the drawings out in centred rows, and returns whether they fit. */
static bool arrange(const PlanDrawings *drawings, SheetLayout layout) {
    guint count = drawings->list->len;
    Vec2 room = {layout.paper.x - 2 * SHEET_MARGIN,
                 layout.paper.y - 2 * SHEET_MARGIN - TITLE_BLOCK_HEIGHT};
    Vec2 used = {0};
    for (guint first = 0; first < count; first += layout.columns) {
        guint end = MIN(first + layout.columns, count);
        Vec2 row = {0};
        for (guint i = first; i < end; i++) {
            Vec2 size = drawing_size(drawings, i, layout.ratio);
            row = (Vec2){row.x + size.x, MAX(row.y, size.y)};
        }
        double x = (layout.paper.x - row.x) / 2;
        for (guint i = first; i < end; i++) {
            Vec2 size = drawing_size(drawings, i, layout.ratio);
            drawings_get(drawings, i)->corner =
                (Vec2){x + CLEARANCE, used.y + (row.y - size.y) / 2};
            x += size.x;
        }
        used = (Vec2){MAX(used.x, row.x), used.y + row.y};
    }
    for (guint i = 0; i < count; i++)
        drawings_get(drawings, i)->corner.y += SHEET_MARGIN + (room.y - used.y) / 2 + CLEARANCE;
    return used.x <= room.x && used.y <= room.y;
}

/* With the largest round scale that fits. */
static SheetLayout fit(const PlanDrawings *drawings, Vec2 paper, guint columns) {
    static const int leads[] = {20, 25, 30, 35, 40, 50, 60, 75, 100, 125, 150, 175};
    for (int power = 1;; power *= 10) {
        for (gsize i = 0; i < G_N_ELEMENTS(leads); i++) {
            SheetLayout layout = {paper, columns, leads[i] * power};
            if (arrange(drawings, layout))
                return layout;
        }
    }
}

static void measure_map(PlanSheet *sheet) {
    for (guint i = 0; i < sheet->drawings.list->len; i++)
        sheet->bounds = box2_union(sheet->bounds, drawings_get(&sheet->drawings, i)->bounds);
    for (guint i = 0; i < space_cell_capacity(sheet->space); i++) {
        const Cell *cell = space_cell_at(sheet->space, i);
        if (cell && cell->solid) {
            sheet->lowest_floor = fmin(sheet->lowest_floor, cell->solid->bounds.low.z);
            sheet->highest_floor = fmax(sheet->highest_floor, cell->solid->bounds.low.z);
        }
    }
}

PlanSheet sheet_lay_out(const Space *space) {
    /* A4 and A3, each lying and standing. */
    static const Vec2 papers[] = {{842, 595}, {595, 842}, {1191, 842}, {842, 1191}};
    PlanSheet sheet = {space, drawings_sort(space), .bounds = BOX2_EMPTY, .lowest_floor = NAN,
                       .highest_floor = NAN};
    measure_map(&sheet);
    SheetLayout best = {.ratio = G_MAXINT};
    for (gsize i = 0; i < G_N_ELEMENTS(papers) && (i != 2 || best.ratio > SMALLEST_ON_A4); i++) {
        for (guint columns = 1; columns <= sheet.drawings.list->len; columns++) {
            SheetLayout layout = fit(&sheet.drawings, papers[i], columns);
            best = layout.ratio < best.ratio ? layout : best;
        }
    }
    arrange(&sheet.drawings, best);
    sheet.size = best.paper;
    sheet.ratio = best.ratio;
    sheet.zoom = zoom_at(best.ratio);
    sheet.weight = CLAMP(sqrt(sheet.zoom * 1.5), 0.2, 1);
    return sheet;
}

void sheet_clear(PlanSheet *sheet) {
    drawings_clear(&sheet->drawings);
}
