#include "formats/convert/image_file.h"

#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/convert/image_kind.h"
#include "formats/convert/pcx.h"
#include "formats/map/limits.h"

#include <math.h>

/* Holds the size in a header to a limit. */
typedef struct SizeGuard {
    int most_side;
    int width, height;
} SizeGuard;

static bool guard_is_passed(const SizeGuard *guard) {
    return guard->width > guard->most_side || guard->height > guard->most_side;
}

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, SizeGuard *guard) {
    guard->width = width;
    guard->height = height;
    if (guard_is_passed(guard)) {
        /* A size of zero tells the loader to stop. */
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

static GdkPixbuf *decode_with_loader(ImageKind kind, Bytes file, SizeGuard *guard, GError **error) {
    enum { PIECE_BYTES = 1 << 16 };
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(image_kind_name(kind), error);
    if (!loader) {
        return NULL;
    }
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), guard);
    for (gsize offset = 0; offset < file.size && !guard_is_passed(guard); offset += PIECE_BYTES) {
        Bytes piece = bytes_slice(file, offset, PIECE_BYTES);
        if (!gdk_pixbuf_loader_write(loader, piece.data, piece.size, error)) {
            return NULL;
        }
    }
    if (!gdk_pixbuf_loader_close(loader, error) || guard_is_passed(guard)) {
        return NULL;
    }
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    return pixbuf ? g_object_ref(pixbuf) : NULL;
}

static GdkPixbuf *decode_guarded(ImageKind kind, Bytes file, SizeGuard *guard, GError **error) {
    if (kind != IMAGE_PCX) {
        return decode_with_loader(kind, file, guard, error);
    }
    pcx_read_size(file, &guard->width, &guard->height);
    bool has_size = guard->width > 0 && guard->height > 0;
    return has_size && !guard_is_passed(guard) ? pcx_decode(file, error) : NULL;
}

static GdkPixbuf *decode(ImageKind kind, Bytes file, int most_side, GError **error) {
    SizeGuard guard = {.most_side = most_side};
    g_autoptr(GError) cause = NULL;
    GdkPixbuf *pixbuf = decode_guarded(kind, file, &guard, &cause);
    if (guard_is_passed(&guard)) {
        error_set(
            error, ENFILADE_ERROR_LIMIT,
            "it is %d by %d; the limit is %d a side, or %d with a largest size to reduce it to",
            guard.width, guard.height, LIMIT_TEXTURE_SIDE, IMAGE_MOST_SIDE_TO_REDUCE);
    } else if (!pixbuf) {
        g_autofree char *name = g_ascii_strup(image_kind_name(kind), -1);
        error_set(error, ENFILADE_ERROR_INVALID, "damaged or unsupported %s file: %s", name,
                  cause ? cause->message : "it holds no picture");
    }
    return pixbuf;
}

static uint8_t *pixbuf_row(const GdkPixbuf *pixbuf, int y) {
    return gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
}

/* GdkPixbuf swaps red and blue in a TGA's 16-bit colour map. Also, many programs write an alpha
 * channel of zeros to mean that there is none. */
static void mend_tga(GdkPixbuf *pixbuf, Bytes file) {
    bool swapped = (bytes_at(file, 2) & 7) == 1 && bytes_at(file, 7) <= 16;
    bool invisible = gdk_pixbuf_get_has_alpha(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    int row_bytes = gdk_pixbuf_get_width(pixbuf) * channels;
    for (int y = 0; y < gdk_pixbuf_get_height(pixbuf) && invisible; y++) {
        const uint8_t *row = pixbuf_row(pixbuf, y);
        for (int alpha = 3; alpha < row_bytes; alpha += channels) {
            invisible &= row[alpha] == 0;
        }
    }
    for (int y = 0; y < gdk_pixbuf_get_height(pixbuf); y++) {
        uint8_t *row = pixbuf_row(pixbuf, y);
        for (uint8_t *pixel = row; pixel < row + row_bytes; pixel += channels) {
            if (swapped) {
                uint8_t red = pixel[2];
                pixel[2] = pixel[0];
                pixel[0] = red;
            }
            if (invisible) {
                pixel[3] = 255;
            }
        }
    }
}

static GdkPixbuf *decode_upright(Bytes file, int most_side, GError **error) {
    ImageKind kind = image_kind_of(file);
    if (kind == IMAGE_UNKNOWN) {
        error_set(error, ENFILADE_ERROR_INVALID,
                  file.size ? "not a " IMAGE_KINDS_TEXT " image" : "the file is empty");
        return NULL;
    }
    g_autoptr(GdkPixbuf) stored = decode(kind, file, most_side, error);
    if (!stored) {
        return NULL;
    }
    if (kind == IMAGE_TGA) {
        mend_tga(stored, file);
    }
    int orientation = image_kind_read_orientation(kind, file);
    if (orientation > 0) {
        gdk_pixbuf_set_option(stored, "orientation", (char[]){(char)('0' + orientation), '\0'});
    }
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
    if (fit.width == width && fit.height == height) {
        return g_object_ref(pixbuf);
    }
    return gdk_pixbuf_scale_simple(pixbuf, fit.width, fit.height, GDK_INTERP_TILES);
}

static Image *image_from_pixbuf(const GdkPixbuf *pixbuf) {
    Image *image = image_new(gdk_pixbuf_get_width(pixbuf), gdk_pixbuf_get_height(pixbuf));
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    uint32_t *out = image->pixels;
    for (int y = 0; y < image->height; y++) {
        const uint8_t *pixel = pixbuf_row(pixbuf, y);
        for (int x = 0; x < image->width; x++, pixel += channels) {
            uint32_t alpha = channels == 4 ? pixel[3] : 255;
            *out++ = alpha << 24 | colour_from_channels(pixel[0], pixel[1], pixel[2]);
        }
    }
    return image;
}

Image *image_file_decode(const void *data, gsize size, ImageFit fit, GError **error) {
    int most_side = fit.largest_side || fit.width ? IMAGE_MOST_SIDE_TO_REDUCE : LIMIT_TEXTURE_SIDE;
    g_autoptr(GdkPixbuf) upright = decode_upright((Bytes){data, size}, most_side, error);
    if (!upright) {
        return NULL;
    }
    g_autoptr(GdkPixbuf) fitted = fit_pixbuf(upright, fit);
    return image_from_pixbuf(fitted);
}

Image *image_file_load(const char *path, ImageFit fit, GBytes **file, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    if (!bytes) {
        return NULL;
    }
    Image *image =
        image_file_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), fit, error);
    if (!image) {
        g_prefix_error(error, "%s: ", path);
    } else if (file) {
        *file = g_steal_pointer(&bytes);
    }
    return image;
}
