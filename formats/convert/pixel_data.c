#include "formats/convert/pixel_data.h"

#include "formats/convert/pcx.h"

/* Runs go in pairs of bytes. A count of zero starts a row's end (0), the picture's end (1), a jump
 * (2), or so many plain pixels, padded to a pair. */
static gsize skip_bmp_runs(ByteView file, gsize offset, gsize depth) {
    while (offset < file.size) {
        gsize count = bytes_at(file, offset), code = bytes_at(file, offset + 1);
        offset += 2;
        if (count == 0 && code == 1)
            break;
        offset += count > 0 ? 0 : code == 2 ? 2 : (code * depth + 15) / 16 * 2;
    }
    return offset;
}

static PixelData find_in_bmp(ByteView file) {
    bool os2 = bytes_little(file, 14, 4) == 12;
    uint64_t width = bytes_little(file, 18, os2 ? 2 : 4);
    uint64_t height = os2 ? bytes_little(file, 20, 2) : llabs((int32_t)bytes_little(file, 22, 4));
    gsize depth = bytes_little(file, os2 ? 24 : 28, 2), start = bytes_little(file, 10, 4);
    uint32_t method = os2 ? BMP_PLAIN : bytes_little(file, 30, 4);
    if (method == BMP_PLAIN || method == BMP_MASKED || method == BMP_MASKED_WITH_ALPHA) {
        uint64_t stride = MIN((width * depth + 31) / 32 * 4, G_MAXUINT32);
        return (PixelData){start, start + stride * height};
    }
    gsize end = skip_bmp_runs(file, start, depth);
    bool is_short = start + bytes_little(file, 34, 4) > file.size;
    return (PixelData){start, is_short ? file.size + 1 : end};
}

static PixelData find_in_tga(ByteView file) {
    enum { HEADER_BYTES = 18, PACKED = 8, IS_RUN = 0x80 };
    gsize map = bytes_at(file, 1) ? bytes_little(file, 5, 2) * ((bytes_at(file, 7) + 7) / 8) : 0;
    gsize start = HEADER_BYTES + bytes_at(file, 0) + map, end = start;
    gsize pixel_bytes = (bytes_at(file, 16) + 7) / 8;
    gint64 left = (gint64)bytes_little(file, 12, 2) * bytes_little(file, 14, 2);
    if (!(bytes_at(file, 2) & PACKED))
        return (PixelData){start, start + left * pixel_bytes};
    while (left > 0 && end <= file.size) {
        int packet = bytes_at(file, end), count = (packet & ~IS_RUN) + 1;
        end += 1 + pixel_bytes * (packet & IS_RUN ? 1 : MIN(count, left));
        left -= count;
    }
    return (PixelData){start, end};
}

static PixelData find_in_pcx(ByteView file) {
    enum { HEADER_BYTES = 128, IS_RUN = 0xc0 };
    int width, height;
    pcx_read_size(file, &width, &height);
    gint64 left = (gint64)height * bytes_at(file, 65) * bytes_little(file, 66, 2);
    gsize end = HEADER_BYTES;
    while (left > 0 && end <= file.size) {
        int first = bytes_at(file, end);
        bool is_run = bytes_at(file, 2) && first >= IS_RUN;
        end += 1 + is_run;
        left -= is_run ? first - IS_RUN : 1;
    }
    return (PixelData){HEADER_BYTES, end};
}

PixelData pixel_data_find(ImageKind kind, ByteView file) {
    return (kind == IMAGE_BMP ? find_in_bmp : kind == IMAGE_TGA ? find_in_tga : find_in_pcx)(file);
}

gsize bmp_measure_headers(ByteView file) {
    gsize info_size = bytes_little(file, 14, 4);
    bool os2 = info_size == 12;
    uint32_t depth = bytes_little(file, os2 ? 24 : 28, 2);
    uint32_t method = info_size < 40 ? BMP_PLAIN : bytes_little(file, 30, 4);
    gsize with_masks = method == BMP_MASKED ? 52 : method == BMP_MASKED_WITH_ALPHA ? 56 : 0;
    gsize colours = info_size < 40 ? 0 : bytes_little(file, 46, 4);
    colours = colours == 0 && depth <= 8 ? 1U << depth : colours;
    return 14 + MAX(info_size, with_masks) + colours * (os2 ? 3 : 4);
}
