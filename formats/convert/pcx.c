#include "formats/convert/pcx.h"

#include "formats/base/error.h"

enum {
    AT_VERSION = 1,
    AT_ENCODING = 2,
    AT_DEPTH = 3,
    AT_BOUNDS = 4,
    AT_SMALL_PALETTE = 16,
    AT_PLANES = 65,
    AT_STRIDE = 66,
    HEADER_BYTES = 128,
    LARGE_PALETTE_BYTES = 768,
    LARGE_PALETTE_MARK = 12,
};

typedef struct Layout {
    int depth; /* bits a pixel in each plane */
    int planes;
    int stride; /* bytes a row in each plane */
} Layout;

static Layout read_layout(ByteView file) {
    return (Layout){bytes_at(file, AT_DEPTH), bytes_at(file, AT_PLANES),
                    (int)bytes_little(file, AT_STRIDE, 2)};
}

bool pcx_has_header(ByteView file) {
    Layout layout = read_layout(file);
    return bytes_at(file, 0) == 10 && bytes_at(file, AT_VERSION) <= 5 &&
           bytes_at(file, AT_ENCODING) <= 1 && layout.depth > 0 && 8 % layout.depth == 0 &&
           layout.planes >= 1 && layout.planes <= 4 && file.size >= HEADER_BYTES;
}

static int read_side(ByteView file, int offset) {
    return (int)bytes_little(file, offset + 4, 2) - (int)bytes_little(file, offset, 2) + 1;
}

void pcx_read_size(ByteView file, int *width, int *height) {
    *width = read_side(file, AT_BOUNDS);
    *height = read_side(file, AT_BOUNDS + 2);
}

static bool has_large_palette(ByteView file) {
    Layout layout = read_layout(file);
    return layout.depth == 8 && layout.planes == 1 &&
           file.size > HEADER_BYTES + LARGE_PALETTE_BYTES &&
           bytes_at(file, file.size - LARGE_PALETTE_BYTES - 1) == LARGE_PALETTE_MARK;
}

static Palette read_small_palette(ByteView file, int bits) {
    enum { VERSION_WITHOUT_PALETTE = 3 };
    Palette palette =
        bytes_read_colours(bytes_slice(file, AT_SMALL_PALETTE, 3 << bits), 3, bytes_big);
    bool is_given = bytes_at(file, AT_VERSION) != VERSION_WITHOUT_PALETTE;
    if (bits == 1 && (!is_given || palette.colours[0] == palette.colours[1]))
        return (Palette){.count = 2, .colours = {0x000000, 0xffffff}};
    /* The standard EGA colours: a bit each for blue, green, red and brightness, and one brown. */
    for (int index = 0; !is_given && index < palette.count; index++) {
        Colour hue = colour_from_channels(index >> 2 & 1, index >> 1 & 1, index & 1) * 0xaa;
        palette.colours[index] = index == 6 ? 0xaa5500 : hue + (index >> 3) * 0x555555;
    }
    return palette;
}

Palette pcx_read_palette(ByteView file) {
    Layout layout = read_layout(file);
    int bits = layout.depth * layout.planes;
    if (bits <= 4)
        return read_small_palette(file, bits);
    if (has_large_palette(file)) {
        return bytes_read_colours(bytes_slice(file, file.size - LARGE_PALETTE_BYTES, file.size), 3,
                                  bytes_big);
    }
    Palette greys = {.count = bits == 8 ? PALETTE_MOST_COLOURS : 0};
    for (int index = 0; index < greys.count; index++)
        greys.colours[index] = index * 0x010101;
    return greys;
}

/* Some writers let a run carry on into the next row, so its state outlives a row. */
typedef struct Unpacker {
    ByteView data;
    bool packed;
    gsize offset;
    int repeats;
    uint8_t value;
} Unpacker;

static bool unpack_row(Unpacker *unpacker, uint8_t *row, int size) {
    for (int filled = 0; filled < size; filled++) {
        while (unpacker->repeats == 0) {
            int first = bytes_at(unpacker->data, unpacker->offset++);
            bool is_run = unpacker->packed && first >= 0xc0;
            unpacker->repeats = is_run ? first & 0x3f : 1;
            unpacker->value = is_run ? bytes_at(unpacker->data, unpacker->offset++) : first;
        }
        row[filled] = unpacker->value;
        unpacker->repeats--;
    }
    return unpacker->offset <= unpacker->data.size;
}

static void paint_pixel(const uint8_t *row, int x, Layout layout, const Palette *palette,
                        uint8_t *out) {
    if (palette->count == 0) {
        for (int plane = 0; plane < layout.planes; plane++)
            out[plane] = row[plane * layout.stride + x];
        return;
    }
    int index = 0, bit = x * layout.depth;
    for (int plane = 0; plane < layout.planes; plane++) {
        int bits = row[plane * layout.stride + bit / 8] >> (8 - layout.depth - bit % 8);
        index |= (bits & ((1 << layout.depth) - 1)) << plane * layout.depth;
    }
    out[0] = (uint8_t)colour_red(palette->colours[index]);
    out[1] = (uint8_t)colour_green(palette->colours[index]);
    out[2] = (uint8_t)colour_blue(palette->colours[index]);
}

GdkPixbuf *pcx_decode(ByteView file, GError **error) {
    Layout layout = read_layout(file);
    Palette palette = pcx_read_palette(file);
    int width, height;
    pcx_read_size(file, &width, &height);
    bool true_colour = layout.depth == 8 && layout.planes >= 3;
    if ((palette.count == 0 && !true_colour) || layout.stride * 8 < width * layout.depth) {
        error_set(error, ENFILADE_ERROR_INVALID,
                  "%d planes of %d bits in rows of %d bytes do not make an image %d wide",
                  layout.planes, layout.depth, layout.stride, width);
        return NULL;
    }
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, true_colour && layout.planes == 4, 8, width, height);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    Unpacker unpacker = {.data = bytes_slice(file, HEADER_BYTES, file.size),
                         .packed = bytes_at(file, AT_ENCODING)};
    g_autofree uint8_t *row = g_malloc0(layout.planes * layout.stride);
    for (int y = 0; y < height; y++) {
        if (!unpack_row(&unpacker, row, layout.planes * layout.stride)) {
            error_set(error, ENFILADE_ERROR_INVALID, "it ends in row %d of %d", y + 1, height);
            return NULL;
        }
        uint8_t *out = gdk_pixbuf_get_pixels(pixbuf) + y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++)
            paint_pixel(row, x, layout, &palette, out + x * channels);
    }
    return g_steal_pointer(&pixbuf);
}
