/* The picture that is traced. It shows through the floors, and lies under everything else. */
#include "editor/plan/mipmap.h"
#include "editor/plan/paint.h"

static void draw(const PlanCanvas *canvas) {
    const Tracing *tracing = document_tracing(canvas->scene->document);
    const Image *image = tracing->image;
    PlanCache *cache = canvas->cache;
    if (cache->picture_revision != tracing->revision) {
        cache->picture_revision = tracing->revision;
        g_clear_pointer(&cache->picture, g_ptr_array_unref);
        cache->picture = image ? mipmap_new(image, image->width, image->height) : NULL;
    }
    Box2 bounds = tracing_bounds(tracing);
    if (!image || !tracing->is_shown || !box2_meets(bounds, canvas->bounds))
        return;
    Vec2 corners[] = {
        bounds.low, {bounds.high.x, bounds.low.y}, bounds.high, {bounds.low.x, bounds.high.y}};
    path_add_outline(canvas, &(Outline){corners, G_N_ELEMENTS(corners)});
    cairo_clip(canvas->cairo);
    cairo_surface_t *level =
        mipmap_level(cache->picture, image->width / (tracing->width * canvas->raster.zoom));
    Vec2 size = vec2_scale(vec2_subtract(bounds.high, bounds.low), canvas->viewport->zoom);
    Vec2 top_left = viewport_to_screen(canvas->viewport, tracing->corner);
    cairo_translate(canvas->cairo, top_left.x, top_left.y);
    cairo_scale(canvas->cairo, size.x / cairo_image_surface_get_width(level),
                size.y / cairo_image_surface_get_height(level));
    cairo_set_source_surface(canvas->cairo, level, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(canvas->cairo), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(canvas->cairo), CAIRO_EXTEND_PAD);
    cairo_paint_with_alpha(canvas->cairo, tracing->opacity);
}

const PlanLayer picture_layer = {draw};
