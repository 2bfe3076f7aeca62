#include "formats/convert/image_kind.h"

#include "formats/convert/pcx.h"

/* TGA has no signature, so its header must make sense. */
static bool is_tga(ByteView file) {
    int mapped = bytes_at(file, 1), type = bytes_at(file, 2) & ~8, depth = bytes_at(file, 16);
    bool known_depth = depth == 8 || depth == 15 || depth == 16 || depth == 24 || depth == 32;
    return mapped <= 1 && type >= 1 && type <= 3 && (mapped || type != 1) && known_depth &&
           bytes_little(file, 12, 2) > 0 && bytes_little(file, 14, 2) > 0;
}

ImageKind image_kind_of(ByteView file) {
    if (bytes_match(file, 0, "\x89PNG"))
        return IMAGE_PNG;
    if (bytes_match(file, 0, "\xff\xd8\xff"))
        return IMAGE_JPEG;
    if (bytes_match(file, 0, "GIF87a") || bytes_match(file, 0, "GIF89a"))
        return IMAGE_GIF;
    if (bytes_match(file, 0, "RIFF") && bytes_match(file, 8, "WEBP"))
        return IMAGE_WEBP;
    if (bytes_match(file, 0, "BM") && bytes_little(file, 14, 4) <= 124)
        return IMAGE_BMP;
    if (pcx_has_header(file))
        return IMAGE_PCX;
    return is_tga(file) ? IMAGE_TGA : IMAGE_UNKNOWN;
}

bool image_kind_in_name(const char *path) {
    static const char *const ENDINGS[] = {".png",  ".jpg", ".jpeg", ".jpe", ".jfif", ".gif",
                                          ".webp", ".bmp", ".pcx",  ".tga", NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(ENDINGS, ending);
}

const char *image_kind_name(ImageKind kind) {
    static const char *const NAMES[] = {"png", "jpeg", "gif", "webp", "bmp", "pcx", "tga", "bin"};
    return NAMES[kind];
}

static ByteView find_jpeg_exif(ByteView file) {
    enum { APP1 = 0xe1, START_OF_SCAN = 0xda };
    gsize offset = 0;
    for (JpegSegment segment; bytes_next_jpeg_segment(file, &offset, &segment);) {
        if (segment.marker == APP1 && bytes_match(segment.whole, 4, "Exif"))
            return bytes_slice(segment.whole, 4, segment.whole.size);
        if (segment.marker == START_OF_SCAN)
            break;
    }
    return (ByteView){0};
}

int image_kind_read_orientation(ImageKind kind, ByteView file) {
    enum { ORIENTATION_TAG = 0x112, ENTRY_BYTES = 12, TYPE_LONG = 4 };
    ByteView exif = kind == IMAGE_PNG    ? bytes_find_png_chunk(file, "eXIf")
                    : kind == IMAGE_WEBP ? bytes_find_riff_chunk(file, "EXIF")
                    : kind == IMAGE_JPEG ? find_jpeg_exif(file)
                                         : (ByteView){0};
    if (bytes_match(exif, 0, "Exif"))
        exif = bytes_slice(exif, 6, exif.size);
    uint32_t (*read)(ByteView, gsize, int) = bytes_match(exif, 0, "II") ? bytes_little : bytes_big;
    gsize directory = read(exif, 4, 4);
    for (gsize entry = 0; entry < read(exif, directory, 2); entry++) {
        gsize offset = directory + 2 + entry * ENTRY_BYTES;
        if (read(exif, offset, 2) == ORIENTATION_TAG) {
            uint32_t orientation =
                read(exif, offset + 8, read(exif, offset + 2, 2) == TYPE_LONG ? 4 : 2);
            return orientation <= 8 ? (int)orientation : 0;
        }
    }
    return 0;
}

/* A clear entry at the end is no colour: it is where our own files keep their clear texels. */
static Palette read_png_palette(ByteView file) {
    enum { COLOUR_TYPE = 25, INDEXED = 3 };
    if (bytes_at(file, COLOUR_TYPE) != INDEXED)
        return (Palette){0};
    Palette palette = bytes_read_colours(bytes_find_png_chunk(file, "PLTE"), 3, bytes_big);
    ByteView alphas = bytes_find_png_chunk(file, "tRNS");
    if (palette.count > 1 && alphas.size == (gsize)palette.count &&
        bytes_at(alphas, alphas.size - 1) == 0)
        palette.count--;
    return palette;
}

static Palette read_gif_palette(ByteView file) {
    int flags = bytes_at(file, 10);
    int count = flags & 0x80 ? 2 << (flags & 7) : 0;
    return bytes_read_colours(bytes_slice(file, 13, 3 * count), 3, bytes_big);
}

static Palette read_bmp_palette(ByteView file) {
    gsize header_size = bytes_little(file, 14, 4);
    bool os2 = header_size == 12;
    uint32_t depth = bytes_little(file, os2 ? 24 : 28, 2);
    gsize count = header_size < 40 ? 0 : bytes_little(file, 46, 4), stride = os2 ? 3 : 4;
    if (depth > 8)
        return (Palette){0};
    ByteView headers = bytes_slice(file, 0, bytes_little(file, 10, 4));
    ByteView table = bytes_slice(headers, 14 + header_size, stride * (count ? count : 1u << depth));
    return bytes_read_colours(table, stride, bytes_little);
}

static Palette read_tga_palette(ByteView file) {
    gsize stride = (bytes_at(file, 7) + 7) / 8;
    if ((bytes_at(file, 2) & 7) != 1 || stride < 2)
        return (Palette){0};
    ByteView table = bytes_slice(file, 18 + bytes_at(file, 0), stride * bytes_little(file, 5, 2));
    Palette palette = bytes_read_colours(table, stride, bytes_little);
    for (int index = 0; stride == 2 && index < palette.count; index++) {
        int packed = (int)palette.colours[index];
        palette.colours[index] =
            colour_from_channels(bits_widen(packed >> 10 & 31, 5), bits_widen(packed >> 5 & 31, 5),
                                 bits_widen(packed & 31, 5));
    }
    return palette;
}

Palette image_kind_read_palette(ImageKind kind, ByteView file) {
    switch (kind) {
    case IMAGE_PNG:
        return read_png_palette(file);
    case IMAGE_GIF:
        return read_gif_palette(file);
    case IMAGE_BMP:
        return read_bmp_palette(file);
    case IMAGE_PCX:
        return pcx_read_palette(file);
    case IMAGE_TGA:
        return read_tga_palette(file);
    default:
        return (Palette){0};
    }
}
