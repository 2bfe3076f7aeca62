#include "editor/plan/plan.h"

#include "editor/edit/stretch.h"
#include "editor/plan/paint.h"

enum { MARGIN_PIXELS = 32 };

#define ENTRY(name) extern const PlanLayer name;
#include "editor/plan/layers.def"
#undef ENTRY

static const PlanLayer *const LAYERS[] = {
#define ENTRY(name) &(name),
#include "editor/plan/layers.def"
#undef ENTRY
};

void plan_draw(cairo_t *cairo, const PlanScene *scene) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    g_autoptr(GArray) stretches = g_array_new(false, false, sizeof(Stretch));
    Canvas canvas = {
        .cairo = cairo,
        .scene = scene,
        .viewport = &scene->viewport,
        .map = document_map(scene->document),
        .space = document_space(scene->document),
        .bounds =
            box2_grow(viewport_bounds(&scene->viewport), MARGIN_PIXELS / scene->viewport.zoom),
        .cells = cells,
        .stretches = stretches,
    };
    map_find_in_box(canvas.map, TABLE_SECTORS, canvas.bounds, cells);
    for (guint i = cells->len; i-- > 0;) {
        if (!filter_shows(document_filter(scene->document), canvas.map, cells->pdata[i])) {
            g_ptr_array_remove_index_fast(cells, i);
        }
    }
    for (guint i = 0; i < cells->len; i++) {
        cells->pdata[i] = (void *)space_cell(canvas.space, ((const Record *)cells->pdata[i])->id);
        cell_find_stretches(cells->pdata[i], stretches);
    }
    paint_ink(&canvas, INK_BACKGROUND, 1);
    cairo_paint(cairo);
    for (gsize i = 0; i < G_N_ELEMENTS(LAYERS); i++) {
        cairo_save(cairo);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        LAYERS[i]->draw(&canvas);
        cairo_restore(cairo);
    }
}
