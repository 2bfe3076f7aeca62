#include "formats/texture/image.h"

enum { MEMORY_BITS = 14 };

#define OPAQUE 0xff000000U

static gsize count_texels(int width, int height) {
    return (gsize)width * (gsize)height;
}

Image *image_new(int width, int height) {
    Image *image = g_malloc0(sizeof(Image) + sizeof(uint32_t) * count_texels(width, height));
    image->width = width;
    image->height = height;
    return image;
}

void image_free(Image *image) {
    g_free(image);
}

IndexedImage *indexed_image_new(int width, int height) {
    IndexedImage *image = g_new(IndexedImage, 1);
    *image = (IndexedImage){width, height, g_malloc0(count_texels(width, height)), NULL};
    return image;
}

void indexed_image_free(IndexedImage *image) {
    if (!image)
        return;
    g_free(image->indices);
    g_free(image->clear);
    g_free(image);
}

static uint32_t hash_colour(Colour colour) {
    return colour * 0x9e3779b1U >> (32 - MEMORY_BITS);
}

IndexedImage *image_to_indexed(const Image *image, const Palette *palette) {
    gsize count = count_texels(image->width, image->height);
    IndexedImage *indexed = indexed_image_new(image->width, image->height);
    /* Most images have few colours, so answers are remembered: each slot is an index over the
     * colour that it is for. All zeros would say that black is index 0, so that one is set. */
    g_autofree uint32_t *memory = g_new0(uint32_t, 1 << MEMORY_BITS);
    memory[0] = (uint32_t)palette_nearest(palette, 0) << 24;
    /* The palette's own colours need no search. Backwards, since the first of two alike wins. */
    for (int i = palette->count - 1; i >= 0; i--)
        memory[hash_colour(palette->colours[i])] = (uint32_t)i << 24 | palette->colours[i];
    for (gsize i = 0; i < count; i++) {
        if (image->pixels[i] >> 24 < 128) {
            if (!indexed->clear)
                indexed->clear = g_malloc0(count);
            indexed->clear[i] = 1;
            continue;
        }
        Colour colour = image->pixels[i] & ~OPAQUE;
        uint32_t *slot = &memory[hash_colour(colour)];
        if ((*slot & ~OPAQUE) != colour)
            *slot = (uint32_t)palette_nearest(palette, colour) << 24 | colour;
        indexed->indices[i] = (uint8_t)(*slot >> 24);
    }
    return indexed;
}

Image *image_from_indexed(const IndexedImage *image, const Palette *palette) {
    Image *expanded = image_new(image->width, image->height);
    for (gsize i = 0; i < count_texels(image->width, image->height); i++)
        if (!image->clear || !image->clear[i])
            expanded->pixels[i] = OPAQUE | palette->colours[image->indices[i]];
    return expanded;
}

static uint32_t as_texel(uint32_t pixel) {
    return pixel >> 24 < 128 ? 0 : pixel | OPAQUE;
}

bool image_looks_same(const Image *a, const Image *b) {
    bool is_same = a->width == b->width && a->height == b->height;
    for (gsize i = 0; is_same && i < count_texels(a->width, a->height); i++)
        is_same = as_texel(a->pixels[i]) == as_texel(b->pixels[i]);
    return is_same;
}

bool image_fits_palette(const Image *image, const Palette *palette) {
    g_autoptr(IndexedImage) indexed = image_to_indexed(image, palette);
    g_autoptr(Image) matched = image_from_indexed(indexed, palette);
    return image_looks_same(image, matched);
}
