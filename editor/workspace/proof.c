#include "editor/workspace/proof.h"

#include "formats/texture/png_file.h"

static const uint32_t OPAQUE = 0xff000000;

Proof *proof_new(const ConvertItem *item, const Palette *palette, GError **error) {
    g_autoptr(Proof) proof = g_new0(Proof, 1);
    proof->before = convert_item_load_before(item, error);
    proof->after = proof->before ? texture_decode(item->texture, palette, error) : NULL;
    if (!proof->after) {
        return NULL;
    }
    proof->shades = shades_new(palette);
    return g_steal_pointer(&proof);
}

void proof_free(Proof *proof) {
    if (proof) {
        image_free(proof->before);
        indexed_image_free(proof->after);
        g_free(proof->shades);
        g_free(proof);
    }
}

static uint32_t light_before(const Proof *proof, gsize texel, int level) {
    uint32_t pixel = proof->before->pixels[texel];
    return pixel >> 31 ? OPAQUE | colour_shade(pixel, level) : 0;
}

static uint32_t light_after(const Proof *proof, gsize texel, int level) {
    const IndexedImage *image = proof->after;
    int index = proof->shades->table[level][image->indices[texel]];
    bool is_clear = image->clear && image->clear[texel];
    return is_clear ? 0 : OPAQUE | proof->shades->palette.colours[index];
}

static int find_texel(int pixel, int pixel_count, double zoom, int texel_count) {
    int from_middle = pixel - pixel_count / 2;
    int texel = (int)floor(from_middle / zoom) % texel_count;
    return texel < 0 ? texel + texel_count : texel;
}

void proof_draw(const Proof *proof, ProofView view, Image *picture) {
    int width = proof->after->width;
    int height = proof->after->height;
    uint32_t *pixel = picture->pixels;
    for (int y = 0; y < picture->height; y++) {
        gsize row = (gsize)find_texel(y, picture->height, view.zoom, height) * width;
        for (int x = 0; x < picture->width; x++) {
            gsize texel = row + find_texel(x, picture->width, view.zoom, width);
            *pixel++ = (view.is_after ? light_after : light_before)(proof, texel, view.level);
        }
    }
}
