#include "editor/plan/mipmap.h"

#include "editor/plan/raster.h"

static cairo_surface_t *premultiplied(const Image *image) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image->width, image->height);
    cairo_surface_flush(surface);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(surface);
    for (int i = 0; pixels && i < image->width * image->height; i++) {
        uint32_t alpha = image->pixels[i] >> 24;
        pixels[i] = alpha << 24 | colour_mix(0, image->pixels[i], alpha + (alpha >> 7));
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_surface_t *resampled(cairo_surface_t *source, int width, int height) {
    double across = (double)width / cairo_image_surface_get_width(source);
    double down = (double)height / cairo_image_surface_get_height(source);
    if (across == 1 && down == 1)
        return cairo_surface_reference(source);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, across, down);
    cairo_set_source_surface(cairo, source, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter(cairo_get_source(cairo),
                             fmin(across, down) < 0.4 ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BILINEAR);
    cairo_paint(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(surface);
    return surface;
}

GPtrArray *mipmap_new(const Image *image, int width, int height) {
    GPtrArray *levels = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    cairo_surface_t *whole = premultiplied(image);
    g_ptr_array_add(levels, resampled(whole, width, height));
    cairo_surface_destroy(whole);
    while (width > 1 || height > 1) {
        width = (width + 1) / 2;
        height = (height + 1) / 2;
        g_ptr_array_add(levels, resampled(levels->pdata[levels->len - 1], width, height));
    }
    return levels;
}

cairo_surface_t *mipmap_level(const GPtrArray *mipmap, double step) {
    guint level = 0;
    while (level + 1 < mipmap->len && step > 1.5 * (1 << level))
        level++;
    return mipmap->pdata[level];
}
