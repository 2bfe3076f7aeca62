#include "formats/convert/original.h"

#include "formats/convert/bytes.h"
#include "formats/convert/histogram.h"
#include "formats/convert/image_file.h"
#include "formats/convert/metadata.h"
#include "formats/convert/remap.h"
#include "formats/map/texture.h"
#include "formats/texture/png_file.h"

GBytes *texture_file_from_base64(const char *base64) {
    gsize size;
    guchar *data = g_base64_decode(base64, &size);
    return g_bytes_new_take(data, size);
}

Image *texture_load_png(const Texture *texture, GError **error) {
    g_autoptr(GBytes) file = texture_file_from_base64(texture->png);
    Image *image = png_file_decode(g_bytes_get_data(file, NULL), g_bytes_get_size(file), error);
    if (!image)
        g_prefix_error(error, "texture \"%s\": ", texture->record.id);
    return image;
}

bool texture_has_clear(const Texture *texture) {
    enum { AT_COLOUR_TYPE = 25, HAS_ALPHA = 4 };
    g_autoptr(GBytes) png = texture_file_from_base64(texture->png);
    ByteView file = bytes_borrow(png);
    if (!(bytes_at(file, AT_COLOUR_TYPE) & HAS_ALPHA) && !bytes_find_png_chunk(file, "tRNS").data)
        return false;
    g_autoptr(Image) image = png_file_decode(file.data, file.size, NULL);
    for (int index = 0; image && index < image->width * image->height; index++)
        if (pixel_is_clear(image->pixels[index]))
            return true;
    return false;
}

Image *texture_load_original(const Texture *texture, GError **error) {
    ImageFit fit = {0};
    Image *image = NULL;
    if (texture->source && texture_size(texture, &fit.width, &fit.height)) {
        g_autoptr(GBytes) file = texture_file_from_base64(texture->source);
        image = image_file_decode(g_bytes_get_data(file, NULL), g_bytes_get_size(file), fit, NULL);
    }
    return image ? image : texture_load_png(texture, error);
}

/* Returns whether there was any. */
static bool strip_file(char **base64) {
    if (!*base64)
        return false;
    g_autoptr(GBytes) file = texture_file_from_base64(*base64);
    g_autoptr(GBytes) bare = metadata_strip(file);
    if (g_bytes_equal(file, bare))
        return false;
    g_free(*base64);
    *base64 = g_base64_encode(g_bytes_get_data(bare, NULL), g_bytes_get_size(bare));
    return true;
}

Texture *texture_strip_metadata(const Texture *texture) {
    g_autoptr(Texture) copy = record_copy(texture, NULL);
    bool had_any = strip_file(&copy->png);
    had_any |= strip_file(&copy->source);
    return had_any ? g_steal_pointer(&copy) : NULL;
}

void texture_inherit_source(Texture *texture, const Texture *previous) {
    record_set_text(&texture->source, previous->source);
    if (texture->source)
        return;
    g_autoptr(Image) before = texture_load_png(previous, NULL);
    g_autoptr(Image) after = texture_load_png(texture, NULL);
    if (before && !image_looks_same(before, after)) {
        record_set_text(&texture->source, previous->png);
        strip_file(&texture->source);
    }
}

Dither texture_find_dither(const Texture *texture, const Image *original, const Palette *palette) {
    if (texture->dither != DITHER_NONE || !texture->source || !palette)
        return texture->dither;
    g_autoptr(Image) loaded = original ? NULL : texture_load_original(texture, NULL);
    g_autoptr(Image) shown = texture_load_png(texture, NULL);
    original = original ? original : loaded;
    for (Dither dither = DITHER_NONE; original && shown && dither <= DITHER_ORDERED; dither++) {
        g_autoptr(IndexedImage) indexed = remap_image(original, palette, dither, NULL, NULL);
        g_autoptr(Image) result = image_from_indexed(indexed, palette);
        if (image_looks_same(result, shown))
            return dither;
    }
    return DITHER_NONE;
}
