#include "formats/map/texture.h"

#include "formats/texture/png_file.h"

static char *encode_base64(GBytes *bytes) {
    return bytes ? g_base64_encode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

Texture *texture_new(const char *id, const IndexedImage *image, const Palette *palette,
                     GBytes *source) {
    g_autoptr(GBytes) png = png_file_encode_indexed(image, palette);
    Texture *texture = record_new(TABLE_TEXTURES, id);
    texture->png = encode_base64(png);
    texture->source = encode_base64(source);
    return texture;
}

bool texture_size(const Texture *texture, int *width, int *height) {
    /* Twice the header's length in base64, since line breaks may be among the letters. */
    enum { LETTERS = PNG_FILE_HEADER_BYTES / 3 * 4 * 2 };
    uint8_t header[LETTERS];
    int state = 0;
    guint saved = 0;
    gsize size =
        g_base64_decode_step(texture->png, strnlen(texture->png, LETTERS), header, &state, &saved);
    return png_file_read_size(header, size, width, height);
}

guint64 texture_count_texels(const Texture *texture) {
    int width = 0, height = 0;
    return texture->png && texture_size(texture, &width, &height) ? (guint64)width * (guint64)height
                                                                  : 0;
}

IndexedImage *texture_decode(const Texture *texture, const Palette *palette, GError **error) {
    gsize size = 0;
    g_autofree uint8_t *data = g_base64_decode(texture->png, &size);
    g_autoptr(Image) image = png_file_decode(data, size, error);
    return image ? image_to_indexed(image, palette) : NULL;
}
