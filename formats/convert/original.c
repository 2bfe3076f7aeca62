#include "formats/convert/original.h"

#include "formats/convert/image_file.h"
#include "formats/texture/png_file.h"

GBytes *texture_file_from_base64(const char *base64) {
    gsize size;
    guchar *data = g_base64_decode(base64, &size);
    return g_bytes_new_take(data, size);
}

Image *texture_load_png(const Texture *texture, GError **error) {
    g_autoptr(GBytes) file = texture_file_from_base64(texture->png);
    Image *image = png_file_decode(g_bytes_get_data(file, NULL), g_bytes_get_size(file), error);
    if (!image) {
        g_prefix_error(error, "texture \"%s\": ", texture->record.id);
    }
    return image;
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
