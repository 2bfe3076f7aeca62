#include "editor/plan/plan.h"

#include "editor/plan/paint.h"

static const PlanLayer *const LAYERS[] = {
#define ENTRY(name) &(name),
#include "editor/plan/layers.def"
#undef ENTRY
};

void plan_draw(cairo_t *cairo, const PlanScene *scene) {
    g_auto(PlanCache) own_cache = {0};
    PlanCache *cache = scene->cache ? scene->cache : &own_cache;
    if (!cache->geometry)
        cache->geometry = plan_geometry_new(scene->document);
    PlanCanvas canvas = canvas_begin(cairo, scene, cache);
    paint_background(&canvas);
    plan_geometry_find(cache->geometry, canvas.bounds, canvas.plan_sectors);
    for (gsize i = 0; i < G_N_ELEMENTS(LAYERS); i++) {
        cairo_save(canvas.cairo);
        cairo_surface_flush(cache->surface);
        LAYERS[i]->draw(&canvas);
        cairo_surface_mark_dirty(cache->surface);
        cairo_restore(canvas.cairo);
    }
    canvas_finish(&canvas, cairo);
}
