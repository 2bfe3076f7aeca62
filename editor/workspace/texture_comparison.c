#include "editor/workspace/texture_comparison.h"

#include "formats/map/texture.h"

static const uint32_t OPAQUE = 0xff000000;

TextureComparison *texture_comparison_new(const ConvertItem *item, const Palette *palette,
                                          GError **error) {
    g_autoptr(TextureComparison) comparison = g_new0(TextureComparison, 1);
    comparison->before = convert_item_load_before(item, error);
    comparison->after = comparison->before ? texture_decode(item->texture, palette, error) : NULL;
    if (!comparison->after)
        return NULL;
    comparison->shades = shades_new(palette);
    return g_steal_pointer(&comparison);
}

void texture_comparison_free(TextureComparison *comparison) {
    if (comparison) {
        image_free(comparison->before);
        indexed_image_free(comparison->after);
        g_free(comparison->shades);
        g_free(comparison);
    }
}

static uint32_t light_before(const TextureComparison *comparison, gsize texel, int level) {
    uint32_t pixel = comparison->before->pixels[texel];
    return pixel >> 31 ? OPAQUE | colour_shade(pixel, level) : 0;
}

static uint32_t light_after(const TextureComparison *comparison, gsize texel, int level) {
    const IndexedImage *image = comparison->after;
    int index = comparison->shades->table[level][image->indices[texel]];
    bool is_clear = image->clear && image->clear[texel];
    return is_clear ? 0 : OPAQUE | comparison->shades->palette.colours[index];
}

static int find_texel(int pixel, int pixel_count, double zoom, int texel_count) {
    int from_middle = pixel - pixel_count / 2;
    int texel = (int)floor(from_middle / zoom) % texel_count;
    return texel < 0 ? texel + texel_count : texel;
}

void texture_comparison_draw(const TextureComparison *comparison, ComparisonView view,
                             Image *picture) {
    int width = comparison->after->width;
    int height = comparison->after->height;
    uint32_t *pixel = picture->pixels;
    for (int y = 0; y < picture->height; y++) {
        gsize row = (gsize)find_texel(y, picture->height, view.zoom, height) * width;
        for (int x = 0; x < picture->width; x++) {
            gsize texel = row + find_texel(x, picture->width, view.zoom, width);
            *pixel++ = (view.is_after ? light_after : light_before)(comparison, texel, view.level);
        }
    }
}
