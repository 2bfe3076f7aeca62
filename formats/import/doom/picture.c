#include "formats/import/doom/picture.h"

#include "formats/convert/histogram.h"
#include "formats/map/limits.h"
#include "formats/texture/png_file.h"

enum { PATCH_HEADER_BYTES = 8, END_OF_COLUMN = 255, FLAT_SIDE = 64, PNG_HEADER_BYTES = 24 };

bool picture_is_png(const Lump *lump) {
    return lump->size >= PNG_HEADER_BYTES && memcmp(lump->data, "\x89PNG", 4) == 0;
}

/* A flat has no header. Heretic's and Hexen's scrolling ones have rows to spare. */
static int flat_side(gsize size) {
    int side = (int)sqrt((double)size);
    if ((gsize)side * (gsize)side == size && (side & (side - 1)) == 0)
        return side;
    return side > FLAT_SIDE || size > (gsize)FLAT_SIDE * FLAT_SIDE ? FLAT_SIDE : 0;
}

bool picture_size(const Lump *lump, bool is_flat, int *width, int *height) {
    *width = *height = 0;
    if (picture_is_png(lump)) {
        *width = (int)GUINT32_SWAP_LE_BE(wad_read_long(lump->data + 16));
        *height = (int)GUINT32_SWAP_LE_BE(wad_read_long(lump->data + 20));
    } else if (is_flat) {
        *width = *height = flat_side(lump->size);
    } else if (lump->size >= PATCH_HEADER_BYTES) {
        *width = wad_read_signed(lump->data);
        *height = wad_read_signed(lump->data + 2);
    }
    return MIN(*width, *height) > 0 && MAX(*width, *height) <= LIMIT_TEXTURE_SIDE;
}

static IndexedImage *picture_new_clear(int width, int height) {
    IndexedImage *image = indexed_image_new(width, height);
    image->clear = memset(g_malloc((gsize)width * height), 1, (gsize)width * height);
    return image;
}

/* A column is a run of posts: a top row, a length, and that many texels between two spare bytes. */
static bool decode_column(const Lump *lump, int x, IndexedImage *image) {
    guint64 offset = PATCH_HEADER_BYTES + 4 * (guint64)x;
    if (!lump_holds(lump, offset, 4))
        return false;
    offset = wad_read_long(lump->data + offset);
    for (int top = -1, posts = 0; posts <= 2 * image->height + 2; posts++) {
        if (lump_holds(lump, offset, 1) && lump->data[offset] == END_OF_COLUMN)
            return true;
        if (!lump_holds(lump, offset, 2) || !lump_holds(lump, offset, lump->data[offset + 1] + 4U))
            return false;
        const uint8_t *post = lump->data + offset;
        /* Tall patches get past row 254 by counting on from the post before. */
        top = post[0] <= top ? top + post[0] : post[0];
        for (int i = 0; i < post[1] && top + i < image->height; i++) {
            image->indices[(top + i) * image->width + x] = post[3 + i];
            image->clear[(top + i) * image->width + x] = 0;
        }
        offset += post[1] + 4U;
    }
    return false;
}

static Image *decode_png(const Lump *lump, GError **error) {
    g_autoptr(GError) cause = NULL;
    Image *image = png_file_decode(lump->data, lump->size, &cause);
    if (!image)
        lump_fail(lump, error, "%s", cause->message);
    return image;
}

Image *picture_decode(const Lump *lump, bool is_flat, const Palette *palette, GError **error) {
    int width = 0, height = 0;
    if (!picture_size(lump, is_flat, &width, &height)) {
        lump_fail(lump, error, "it is damaged, or no %s of up to %d texels a side",
                  is_flat ? "flat" : "picture", LIMIT_TEXTURE_SIDE);
        return NULL;
    }
    if (picture_is_png(lump))
        return decode_png(lump, error);
    if (is_flat) {
        g_autoptr(IndexedImage) flat = indexed_image_new(width, height);
        memcpy(flat->indices, lump->data, (gsize)width * height);
        return image_from_indexed(flat, palette);
    }
    g_autoptr(IndexedImage) patch = picture_new_clear(width, height);
    for (int x = 0; x < width; x++) {
        if (!decode_column(lump, x, patch)) {
            lump_fail(lump, error, "column %d of the picture is damaged or cut short", x);
            return NULL;
        }
    }
    return image_from_indexed(patch, palette);
}

void picture_draw(Image *image, const Image *patch, int x, int y) {
    for (int row = MAX(0, -y); row < MIN(patch->height, image->height - y); row++) {
        for (int column = MAX(0, -x); column < MIN(patch->width, image->width - x); column++) {
            int from = row * patch->width + column, to = (row + y) * image->width + column + x;
            if (!pixel_is_clear(patch->pixels[from]))
                image->pixels[to] = patch->pixels[from];
        }
    }
}
