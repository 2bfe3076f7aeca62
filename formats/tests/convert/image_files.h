/* Image files of each kind, built byte by byte. */
#pragma once

#include "formats/tests/convert/pictures.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <webp/encode.h>

#define APPEND(file, ...)                                                                          \
    g_byte_array_append(file, (const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__}))

/* Exif that says to turn the picture a quarter clockwise. */
#define EXIF_TURNED                                                                                \
    'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, 6, 0, 0, 0, 0, 0, 0

/* Its left half is red and its right half blue. */
static inline GByteArray *halves_file(const char *type, int width, int height) {
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    g_autoptr(GdkPixbuf) left = gdk_pixbuf_new_subpixbuf(pixbuf, 0, 0, width / 2, height);
    gdk_pixbuf_fill(pixbuf, 0x0000ffff);
    gdk_pixbuf_fill(left, 0xff0000ff);
    char *data;
    gsize size;
    g_assert_true(gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, type, NULL, NULL));
    return g_byte_array_new_take((uint8_t *)data, size);
}

static inline GByteArray *pcx_header(int depth, int planes, int width, int height, int stride) {
    const uint8_t header[128] = {
        10, 5, 1,   depth,         [8] = width - 1, (width - 1) >> 8, height - 1, [16] = 255, 0, 0,
        0,  0, 255, [65] = planes, stride};
    return g_byte_array_append(g_byte_array_new(), header, sizeof header);
}

static inline GByteArray *tga_header(int type, int map_count, int width, int height, int depth) {
    return APPEND(g_byte_array_new(), 0, map_count > 0, type, 0, 0, map_count, 0,
                  map_count ? 16 : 0, 0, 0, 0, 0, width, width >> 8, height, 0, depth, 0);
}

/* A red pixel and a blue one, to be turned. */
static inline GByteArray *turned_webp(void) {
    uint8_t *plain;
    gsize size = WebPEncodeLosslessRGB((const uint8_t[]){255, 0, 0, 0, 0, 255}, 2, 1, 6, &plain);
    GByteArray *file =
        APPEND(g_byte_array_new(), 'R', 'I', 'F', 'F', 0, 0, 0, 0, 'W', 'E', 'B', 'P');
    APPEND(file, 'V', 'P', '8', 'X', 10, 0, 0, 0, 8, 0, 0, 0, 1, 0, 0, 0, 0, 0);
    g_byte_array_append(file, plain + 12, size - 12);
    APPEND(file, 'E', 'X', 'I', 'F', 26, 0, 0, 0, EXIF_TURNED);
    file->data[4] = file->len - 8;
    WebPFree(plain);
    return file;
}

/* For 2 pixels by 1, which start `between` bytes after the header. */
static inline GByteArray *bmp_header(int size, int depth, int method, int between) {
    const uint8_t header[14 + 124] = {'B',         'M',          [10] = 14 + size + between,
                                      [14] = size, [18] = 2,     [22] = 1,
                                      [26] = 1,    [28] = depth, [30] = method};
    return g_byte_array_append(g_byte_array_new(), header, 14 + size);
}
