#include "formats/convert/decode.h"

#include "formats/base/error.h"
#include "formats/convert/magick.h"
#include "formats/convert/pcx.h"
#include "formats/convert/pixel_data.h"

#include <webp/demux.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPAnimDecoder, WebPAnimDecoderDelete)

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

static GdkPixbuf *run_loader(ImageKind kind, ByteView file, SizeGuard *guard, GError **error) {
    enum { PIECE_BYTES = 1 << 16 };
    g_autoptr(GdkPixbufLoader) loader =
        gdk_pixbuf_loader_new_with_type(image_kind_name(kind), error);
    if (!loader)
        return NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), guard);
    for (gsize offset = 0; offset < file.size && !size_guard_refuses(guard);
         offset += PIECE_BYTES) {
        ByteView piece = bytes_slice(file, offset, PIECE_BYTES);
        if (!gdk_pixbuf_loader_write(loader, piece.data, piece.size, error))
            return NULL;
    }
    if (!gdk_pixbuf_loader_close(loader, error) || size_guard_refuses(guard))
        return NULL;
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    return pixbuf ? g_object_ref(pixbuf) : NULL;
}

/* Many programs write an alpha channel of zeros to mean that there is none. */
static GdkPixbuf *ignore_empty_alpha(GdkPixbuf *pixbuf) {
    if (!pixbuf || !gdk_pixbuf_get_has_alpha(pixbuf))
        return pixbuf;
    guint size;
    uint8_t *bytes = gdk_pixbuf_get_pixels_with_length(pixbuf, &size);
    for (guint alpha = 3; alpha < size; alpha += 4)
        if (bytes[alpha] != 0)
            return pixbuf;
    for (guint alpha = 3; alpha < size; alpha += 4)
        bytes[alpha] = 255;
    return pixbuf;
}

/* ImageMagick 6 misreads grey with alpha, indices of two bytes, and true colour that has a colour
 * map as well. Those go to GdkPixbuf. */
static bool magick_reads_tga(ByteView file) {
    enum { MAPPED = 1, TRUE_COLOUR = 2 };
    int type = bytes_at(file, 2) & 7;
    bool has_map = bytes_at(file, 1);
    return has_map == (type == MAPPED) && (type == TRUE_COLOUR || bytes_at(file, 16) == 8);
}

/* It misreads the rare headers of 52 and 64 bytes, and refuses a file that overstates its size.
 * Those go to GdkPixbuf too, unless there is a gap before the pixels, which that takes for pixels.
 * GdkPixbuf also serves to refuse a JPEG or a PNG inside a BMP. */
static bool magick_reads_bmp(ByteView file) {
    enum { HOLDS_JPEG = 4, HOLDS_PNG = 5 };
    gsize header_size = bytes_little(file, 14, 4), start = bytes_little(file, 10, 4);
    uint32_t method = header_size < 40 ? BMP_PLAIN : bytes_little(file, 30, 4);
    if (header_size == 64 || method == HOLDS_JPEG || method == HOLDS_PNG)
        return false;
    bool is_masked = method == BMP_MASKED;
    bool has_gap = start > (is_masked ? 14 + MAX(header_size, 52) : bmp_measure_headers(file));
    return has_gap || !((is_masked && header_size == 52) || bytes_little(file, 2, 4) > file.size);
}

/* ImageMagick leaves a channel of under five bits in the top of its byte: white comes out grey,
 * and one bit of alpha half clear. */
static void widen_narrow_channels(GdkPixbuf *pixbuf, ByteView file) {
    enum { AT_MASKS = 54 };
    gsize header_size = bytes_little(file, 14, 4);
    if (header_size < 40 || bytes_little(file, 30, 4) != BMP_MASKED)
        return;
    guint size;
    uint8_t *bytes = gdk_pixbuf_get_pixels_with_length(pixbuf, &size);
    for (guint channel = 0; channel < (header_size < 56 ? 3 : 4); channel++) {
        int bits = __builtin_popcount(bytes_little(file, AT_MASKS + 4 * channel, 4));
        for (guint place = channel; bits > 0 && bits < 5 && place < size; place += 4)
            bytes[place] = (uint8_t)((bytes[place] >> (8 - bits)) * 255 / ((1 << bits) - 1));
    }
}

static bool guard_admits_bmp(SizeGuard *guard, ByteView file) {
    if (bytes_little(file, 14, 4) == 12)
        return guard_admits(guard, (int)bytes_little(file, 18, 2), (int)bytes_little(file, 20, 2));
    gint64 height = llabs((int32_t)bytes_little(file, 22, 4));
    return guard_admits(guard, (int32_t)bytes_little(file, 18, 4), (int)MIN(height, G_MAXINT));
}

static GdkPixbuf *decode_bmp_or_tga(ImageKind kind, ByteView file, SizeGuard *guard,
                                    GError **error) {
    bool is_admitted = kind == IMAGE_BMP ? guard_admits_bmp(guard, file)
                                         : guard_admits(guard, (int)bytes_little(file, 12, 2),
                                                        (int)bytes_little(file, 14, 2));
    if (!is_admitted)
        return NULL;
    if (!(kind == IMAGE_BMP ? magick_reads_bmp(file) : magick_reads_tga(file)))
        return ignore_empty_alpha(run_loader(kind, file, guard, error));
    GdkPixbuf *pixbuf = magick_decode(kind, file, error);
    if (pixbuf && kind == IMAGE_BMP)
        widen_narrow_channels(pixbuf, file);
    return ignore_empty_alpha(pixbuf);
}

/* libwebp is called directly, since GdkPixbuf's loader for it lets damage pass. */
static GdkPixbuf *decode_webp(ByteView file, SizeGuard *guard) {
    int width, height, timestamp;
    if (!WebPGetInfo(file.data, file.size, &width, &height) || !guard_admits(guard, width, height))
        return NULL;
    g_autoptr(WebPAnimDecoder) decoder =
        WebPAnimDecoderNew(&(WebPData){file.data, file.size}, NULL);
    uint8_t *canvas;
    if (!decoder || !WebPAnimDecoderGetNext(decoder, &canvas, &timestamp))
        return NULL;
    g_autoptr(GBytes) pixels = g_bytes_new(canvas, 4 * width * height);
    return gdk_pixbuf_new_from_bytes(pixels, GDK_COLORSPACE_RGB, TRUE, 8, width, height, 4 * width);
}

/* The end marker must follow the first scan: one before that belongs to a thumbnail. */
static bool is_whole_jpeg(ByteView file) {
    enum { START_OF_SCAN = 0xda };
    gsize offset = 2;
    while (bytes_at(file, offset) == 0xff && bytes_at(file, offset + 1) != START_OF_SCAN)
        offset += bytes_at(file, offset + 1) == 0xff ? 1 : 2 + bytes_big(file, offset + 2, 2);
    ByteView scans = bytes_slice(file, offset, file.size);
    return scans.size > 0 && memmem(scans.data, scans.size, "\xff\xd9", 2);
}

/* The libraries give a picture with a hole in it for some kinds of file that are cut short. */
static bool is_whole(ImageKind kind, ByteView file) {
    switch (kind) {
    case IMAGE_PNG:
        return bytes_find_png_chunk(file, "IEND").data != NULL;
    case IMAGE_JPEG:
        return is_whole_jpeg(file);
    case IMAGE_BMP:
    case IMAGE_TGA:
        return pixel_data_find(kind, file).end <= file.size;
    default:
        return true;
    }
}

static GdkPixbuf *decode_by_kind(ImageKind kind, ByteView file, SizeGuard *guard, GError **error) {
    switch (kind) {
    case IMAGE_PCX: {
        int width, height;
        pcx_read_size(file, &width, &height);
        return guard_admits(guard, width, height) ? pcx_decode(file, error) : NULL;
    }
    case IMAGE_GIF:
        /* Its loader takes a size of zero for a bug of ours, and prints a warning. */
        return guard_admits(guard, (int)bytes_little(file, 6, 2), (int)bytes_little(file, 8, 2))
                   ? run_loader(kind, file, guard, error)
                   : NULL;
    case IMAGE_WEBP:
        return decode_webp(file, guard);
    case IMAGE_TGA:
    case IMAGE_BMP:
        return decode_bmp_or_tga(kind, file, guard, error);
    default:
        return run_loader(kind, file, guard, error);
    }
}

GdkPixbuf *decode_pixbuf(ImageKind kind, ByteView file, SizeGuard *guard, GError **error) {
    GdkPixbuf *pixbuf = decode_by_kind(kind, file, guard, error);
    if (!is_whole(kind, file)) {
        g_clear_error(error);
        error_set(error, ENFILADE_ERROR_INVALID, "it is cut short");
        g_clear_object(&pixbuf);
    }
    return pixbuf;
}
