#include "formats/convert/decode.h"

#include "formats/base/error.h"
#include "formats/convert/pcx.h"

#include <webp/demux.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

enum { BMP_PLAIN = 0, BMP_MASKED = 3 };

static bool guard_admits(SizeGuard *guard, int width, int height) {
    guard->width = width;
    guard->height = height;
    return width > 0 && height > 0 && !size_guard_refuses(guard);
}

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, SizeGuard *guard) {
    if (!guard_admits(guard, width, height)) {
        /* A size of zero tells the loader to stop. */
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
}

/* Decodes `head` followed by `rest`, so that a header can be mended with no copy of the file. */
static GdkPixbuf *run_loader(ImageKind kind, Bytes head, Bytes rest, SizeGuard *guard,
                             GError **error) {
    enum { PIECE_BYTES = 1 << 16 };
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(image_kind_name(kind), error);
    if (!loader) {
        return NULL;
    }
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), guard);
    if (head.size > 0 && !gdk_pixbuf_loader_write(loader, head.data, head.size, error)) {
        return NULL;
    }
    for (gsize offset = 0; offset < rest.size && !size_guard_refuses(guard);
         offset += PIECE_BYTES) {
        Bytes piece = bytes_slice(rest, offset, PIECE_BYTES);
        if (!gdk_pixbuf_loader_write(loader, piece.data, piece.size, error)) {
            return NULL;
        }
    }
    if (!gdk_pixbuf_loader_close(loader, error) || size_guard_refuses(guard)) {
        return NULL;
    }
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    return pixbuf ? g_object_ref(pixbuf) : NULL;
}

/* Many programs write an alpha channel of zeros to mean that there is none. */
static GdkPixbuf *ignore_empty_alpha(GdkPixbuf *pixbuf) {
    if (!pixbuf || !gdk_pixbuf_get_has_alpha(pixbuf)) {
        return pixbuf;
    }
    guint size;
    uint8_t *bytes = gdk_pixbuf_get_pixels_with_length(pixbuf, &size);
    for (guint alpha = 3; alpha < size; alpha += 4) {
        if (bytes[alpha] != 0) {
            return pixbuf;
        }
    }
    for (guint alpha = 3; alpha < size; alpha += 4) {
        bytes[alpha] = 255;
    }
    return pixbuf;
}

/* GdkPixbuf swaps red and blue in a 16-bit colour map, and dims it, so it is given one of 24. */
static GdkPixbuf *decode_tga(Bytes file, SizeGuard *guard, GError **error) {
    enum { HEADER_BYTES = 18, AT_MAP_DEPTH = 7 };
    if (!guard_admits(guard, (int)bytes_little(file, 12, 2), (int)bytes_little(file, 14, 2))) {
        return NULL;
    }
    Palette palette = image_kind_read_palette(IMAGE_TGA, file);
    if (palette.count == 0 || bytes_at(file, AT_MAP_DEPTH) > 16) {
        return run_loader(IMAGE_TGA, (Bytes){0}, file, guard, error);
    }
    g_autoptr(GByteArray) head = g_byte_array_new();
    g_byte_array_append(head, file.data, HEADER_BYTES + bytes_at(file, 0));
    head->data[AT_MAP_DEPTH] = 24;
    Bytes rest = bytes_slice(file, head->len + 2 * palette.count, file.size);
    for (int index = 0; index < palette.count; index++) {
        uint32_t blue_first = GUINT32_TO_LE(palette.colours[index]);
        g_byte_array_append(head, (const uint8_t *)&blue_first, 3);
    }
    return run_loader(IMAGE_TGA, (Bytes){head->data, head->len}, rest, guard, error);
}

/* GdkPixbuf takes whatever follows the channel masks for pixels, so any gap there is closed. */
static GdkPixbuf *decode_bmp(Bytes file, SizeGuard *guard, GError **error) {
    gsize info_size = bytes_little(file, 14, 4), start = bytes_little(file, 10, 4);
    gsize masks_end = 14 + MAX(info_size, 52);
    bool has_gap = info_size >= 40 && bytes_little(file, 30, 4) == BMP_MASKED && start > masks_end;
    Bytes head = bytes_slice(file, 0, has_gap ? masks_end : 0);
    return run_loader(IMAGE_BMP, head, bytes_slice(file, has_gap ? start : 0, file.size), guard,
                      error);
}

/* libwebp is called directly, since GdkPixbuf's loader for it lets damage pass. */
static GdkPixbuf *decode_webp(Bytes file, SizeGuard *guard) {
    int width, height, timestamp;
    if (!WebPGetInfo(file.data, file.size, &width, &height) ||
        !guard_admits(guard, width, height)) {
        return NULL;
    }
    g_autoptr(WebPAnimDecoder) decoder =
        WebPAnimDecoderNew(&(WebPData){file.data, file.size}, NULL);
    uint8_t *canvas;
    if (!decoder || !WebPAnimDecoderGetNext(decoder, &canvas, &timestamp)) {
        return NULL;
    }
    g_autoptr(GBytes) pixels = g_bytes_new(canvas, 4 * width * height);
    return gdk_pixbuf_new_from_bytes(pixels, GDK_COLORSPACE_RGB, TRUE, 8, width, height, 4 * width);
}

static bool is_whole_bmp(Bytes file) {
    bool os2 = bytes_little(file, 14, 4) == 12;
    uint64_t width = bytes_little(file, 18, os2 ? 2 : 4);
    uint64_t height = os2 ? bytes_little(file, 20, 2) : llabs((int32_t)bytes_little(file, 22, 4));
    uint64_t stride = (width * bytes_little(file, os2 ? 24 : 28, 2) + 31) / 32 * 4;
    uint32_t method = os2 ? BMP_PLAIN : bytes_little(file, 30, 4);
    gsize present = bytes_slice(file, bytes_little(file, 10, 4), file.size).size;
    if (method == BMP_PLAIN || method == BMP_MASKED) {
        return present / MAX(height, 1) >= stride;
    }
    return present >= bytes_little(file, 34, 4);
}

/* The end marker must follow the first scan: one before that belongs to a thumbnail. */
static bool is_whole_jpeg(Bytes file) {
    enum { START_OF_SCAN = 0xda };
    gsize offset = 2;
    while (bytes_at(file, offset) == 0xff && bytes_at(file, offset + 1) != START_OF_SCAN) {
        offset += bytes_at(file, offset + 1) == 0xff ? 1 : 2 + bytes_big(file, offset + 2, 2);
    }
    Bytes scans = bytes_slice(file, offset, file.size);
    return scans.size > 0 && memmem(scans.data, scans.size, "\xff\xd9", 2);
}

/* GdkPixbuf gives a picture with a hole in it for some kinds of file that are cut short. */
static bool is_whole(ImageKind kind, Bytes file) {
    switch (kind) {
    case IMAGE_PNG:
        return bytes_find_png_chunk(file, "IEND").data != NULL;
    case IMAGE_JPEG:
        return is_whole_jpeg(file);
    case IMAGE_BMP:
        return is_whole_bmp(file);
    default:
        return true;
    }
}

static GdkPixbuf *decode_by_kind(ImageKind kind, Bytes file, SizeGuard *guard, GError **error) {
    switch (kind) {
    case IMAGE_PCX: {
        int width, height;
        pcx_read_size(file, &width, &height);
        return guard_admits(guard, width, height) ? pcx_decode(file, error) : NULL;
    }
    case IMAGE_GIF:
        /* Its loader takes a size of zero for a bug of ours, and prints a warning. */
        return guard_admits(guard, (int)bytes_little(file, 6, 2), (int)bytes_little(file, 8, 2))
                   ? run_loader(kind, (Bytes){0}, file, guard, error)
                   : NULL;
    case IMAGE_WEBP:
        return decode_webp(file, guard);
    case IMAGE_TGA:
        return ignore_empty_alpha(decode_tga(file, guard, error));
    case IMAGE_BMP:
        return ignore_empty_alpha(decode_bmp(file, guard, error));
    default:
        return run_loader(kind, (Bytes){0}, file, guard, error);
    }
}

GdkPixbuf *decode_pixbuf(ImageKind kind, Bytes file, SizeGuard *guard, GError **error) {
    GdkPixbuf *pixbuf = decode_by_kind(kind, file, guard, error);
    if (!is_whole(kind, file)) {
        g_clear_error(error);
        error_set(error, ENFILADE_ERROR_INVALID, "it is cut short");
        g_clear_object(&pixbuf);
    }
    return pixbuf;
}
