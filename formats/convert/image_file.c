#include "formats/convert/image_file.h"

#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/convert/decode.h"
#include "formats/map/limits.h"

#include <math.h>

static GdkPixbuf *decode(ImageKind kind, ByteView file, int most_side, GError **error) {
    SizeGuard guard = {.most_side = most_side};
    g_autoptr(GError) cause = NULL;
    GdkPixbuf *pixbuf = decode_pixbuf(kind, file, &guard, &cause);
    if (size_guard_refuses(&guard)) {
        error_set(
            error, ENFILADE_ERROR_LIMIT,
            "it is %d by %d; the limit is %d a side, or %d with a largest size to reduce it to",
            guard.width, guard.height, LIMIT_TEXTURE_SIDE, IMAGE_MOST_SIDE_TO_REDUCE);
    } else if (!pixbuf) {
        g_autofree char *name = g_ascii_strup(image_kind_name(kind), -1);
        error_set(error, ENFILADE_ERROR_INVALID, "damaged or unsupported %s file: %s", name,
                  cause ? cause->message : "its picture cannot be decoded");
    }
    return pixbuf;
}

static GdkPixbuf *decode_upright(ByteView file, int most_side, GError **error) {
    ImageKind kind = image_kind_of(file);
    if (kind == IMAGE_UNKNOWN) {
        error_set(error, ENFILADE_ERROR_INVALID,
                  file.size ? "not a " IMAGE_KINDS_TEXT " image" : "the file is empty");
        return NULL;
    }
    g_autoptr(GdkPixbuf) stored = decode(kind, file, most_side, error);
    if (!stored)
        return NULL;
    int orientation = image_kind_read_orientation(kind, file);
    if (orientation > 0)
        gdk_pixbuf_set_option(stored, "orientation", (char[]){(char)('0' + orientation), '\0'});
    return gdk_pixbuf_apply_embedded_orientation(stored);
}

/* Each new texel is the mean of the area that it covers, so a texture that tiled still does. */
static GdkPixbuf *fit_pixbuf(GdkPixbuf *pixbuf, ImageFit fit) {
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    if (fit.width == 0) {
        double scale =
            fit.largest_side ? fmin(1, (double)fit.largest_side / MAX(width, height)) : 1;
        fit.width = MAX(1, (int)lround(width * scale));
        fit.height = MAX(1, (int)lround(height * scale));
    }
    if (fit.width == width && fit.height == height)
        return g_object_ref(pixbuf);
    return gdk_pixbuf_scale_simple(pixbuf, fit.width, fit.height, GDK_INTERP_TILES);
}

static Image *image_from_pixbuf(const GdkPixbuf *pixbuf) {
    Image *image = image_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    uint32_t *out = image->pixels;
    for (int y = 0; y < image->height; y++) {
        const uint8_t *pixel =
            gdk_pixbuf_read_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < image->width; x++, pixel += channels) {
            uint32_t alpha = channels == 4 ? pixel[3] : 255;
            *out++ = alpha << 24 | colour_from_channels(pixel[0], pixel[1], pixel[2]);
        }
    }
    return image;
}

Image *image_file_decode(const void *data, gsize size, ImageFit fit, GError **error) {
    int most_side = fit.largest_side || fit.width ? IMAGE_MOST_SIDE_TO_REDUCE : LIMIT_TEXTURE_SIDE;
    g_autoptr(GdkPixbuf) upright = decode_upright((ByteView){data, size}, most_side, error);
    if (!upright)
        return NULL;
    g_autoptr(GdkPixbuf) fitted = fit_pixbuf(upright, fit);
    return image_from_pixbuf(fitted);
}

Image *image_file_load(const char *path, ImageFit fit, GBytes **file, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    if (!bytes)
        return NULL;
    Image *image =
        image_file_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), fit, error);
    if (!image)
        g_prefix_error(error, "%s: ", path);
    else if (file)
        *file = g_steal_pointer(&bytes);
    return image;
}
