#include "editor/workspace/swatch.h"

#include "formats/texture/png_file.h"

static const uint32_t OPAQUE = 0xff000000;

Swatch *swatch_new(const ConvertItem *item, const Palette *palette, GError **error) {
    g_autoptr(Swatch) swatch = g_new0(Swatch, 1);
    swatch->before = convert_item_load_before(item, error);
    swatch->after = swatch->before ? texture_decode(item->texture, palette, error) : NULL;
    if (!swatch->after) {
        return NULL;
    }
    swatch->shades = shades_new(palette);
    return g_steal_pointer(&swatch);
}

void swatch_free(Swatch *swatch) {
    if (swatch) {
        image_free(swatch->before);
        indexed_image_free(swatch->after);
        g_free(swatch->shades);
        g_free(swatch);
    }
}

static uint32_t light_before(const Swatch *swatch, gsize texel, int level) {
    uint32_t pixel = swatch->before->pixels[texel];
    return pixel >> 31 ? OPAQUE | colour_shade(pixel, level) : 0;
}

static uint32_t light_after(const Swatch *swatch, gsize texel, int level) {
    const IndexedImage *image = swatch->after;
    int index = swatch->shades->table[level][image->indices[texel]];
    bool is_clear = image->clear && image->clear[texel];
    return is_clear ? 0 : OPAQUE | swatch->shades->palette.colours[index];
}

static int find_texel(int pixel, int pixel_count, double zoom, int texel_count) {
    int from_middle = pixel - pixel_count / 2;
    int texel = (int)floor(from_middle / zoom) % texel_count;
    return texel < 0 ? texel + texel_count : texel;
}

void swatch_draw(const Swatch *swatch, SwatchView view, Image *picture) {
    int width = swatch->after->width;
    int height = swatch->after->height;
    uint32_t *pixel = picture->pixels;
    for (int y = 0; y < picture->height; y++) {
        gsize row = (gsize)find_texel(y, picture->height, view.zoom, height) * width;
        for (int x = 0; x < picture->width; x++) {
            gsize texel = row + find_texel(x, picture->width, view.zoom, width);
            *pixel++ = (view.is_after ? light_after : light_before)(swatch, texel, view.level);
        }
    }
}
