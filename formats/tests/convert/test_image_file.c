/* Reading image files. */
#include "formats/base/error.h"
#include "formats/convert/image_file.h"
#include "formats/convert/image_kind.h"
#include "formats/tests/convert/image_files.h"

#define RED (OPAQUE | 0xff0000)
#define BLUE (OPAQUE | 0x0000ff)
#define ASSERT_PIXELS(file, width, ...)                                                            \
    assert_pixels(file, width, (const uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__}))

static Image *decode(const GByteArray *file, ImageFit fit) {
    g_autoptr(GError) error = NULL;
    Image *image = image_file_decode(file->data, file->len, fit, &error);
    g_assert_no_error(error);
    return image;
}

static void assert_pixels(const GByteArray *file, int width, const uint32_t *pixels, gsize size) {
    g_autoptr(Image) image = decode(file, (ImageFit){0});
    g_assert_cmpint(image->width, ==, width);
    g_assert_cmpmem(image->pixels, 4 * image->width * image->height, pixels, size);
}

static void assert_refused(const GByteArray *file, gsize size, EnfiladeError code) {
    g_autoptr(GError) error = NULL;
    g_assert_null(image_file_decode(file->data, size, (ImageFit){0}, &error));
    g_assert_error(error, ENFILADE_ERROR, (int)code);
}

static void test_pcx_in_each_layout(void) {
    g_autoptr(GByteArray) mono = APPEND(pcx_header(1, 1, 3, 1, 2), 0x40, 0);
    ASSERT_PIXELS(mono, 3, RED, BLUE, RED);
    g_autoptr(GByteArray) planar = APPEND(pcx_header(1, 4, 3, 1, 1), 0x80, 0x20, 0, 0);
    ASSERT_PIXELS(planar, 3, BLUE, RED, OPAQUE);
    g_autoptr(GByteArray) packed = APPEND(pcx_header(4, 1, 2, 1, 1), 0x10);
    ASSERT_PIXELS(packed, 2, BLUE, RED);
    /* One run of zeros crosses from the first row into the second. */
    g_autoptr(GByteArray) rgb = APPEND(pcx_header(8, 3, 1, 2, 1), 0xc1, 255, 0xc4, 0, 0xc1, 255);
    ASSERT_PIXELS(rgb, 1, RED, BLUE);
    assert_refused(rgb, rgb->len - 2, ENFILADE_ERROR_INVALID);
    g_autoptr(GByteArray) mapped = APPEND(pcx_header(8, 1, 2, 1, 2), 1, 0);
    ASSERT_PIXELS(mapped, 2, OPAQUE | 0x010101, OPAQUE);
    g_byte_array_append(mapped, (const uint8_t[769]){12, 255, 0, 0, 0, 0, 255}, 769);
    ASSERT_PIXELS(mapped, 2, BLUE, RED);
    g_autoptr(GByteArray) narrow = APPEND(pcx_header(8, 1, 3, 1, 2), 1, 0);
    assert_refused(narrow, narrow->len, ENFILADE_ERROR_INVALID);
}

static void test_tga_with_a_16_bit_map_is_upright_and_bright(void) {
    g_autoptr(GByteArray) file = APPEND(tga_header(1, 2, 1, 2, 8), 0, 0x7c, 0x1f, 0, 1, 0);
    ASSERT_PIXELS(file, 1, RED, BLUE);
}

static void test_tga_alpha_counts_unless_it_is_all_zero(void) {
    g_autoptr(GByteArray) file = APPEND(tga_header(2, 0, 2, 1, 32), 0, 0, 255, 0, 255, 0, 0, 0);
    ASSERT_PIXELS(file, 2, RED, BLUE);
    file->data[file->len - 1] = 255;
    ASSERT_PIXELS(file, 2, 0x00ff0000, BLUE);
}

static void test_masked_bmp_with_a_colour_table(void) {
    const uint8_t data[] = {'B',         'M',      74,          [10] = 70, [14] = 40, [18] = 2,
                            [22] = 1,    [26] = 1, [28] = 16,   [30] = 3,  [46] = 1,  [55] = 0xf8,
                            [58] = 0xe0, 7,        [62] = 0x1f, [66] = 9,  9,         9,
                            0,           0,        0xf8,        0x1f,      0};
    g_autoptr(GByteArray) file = g_byte_array_append(g_byte_array_new(), data, sizeof data);
    ASSERT_PIXELS(file, 2, RED, BLUE);
}

static void test_tga_in_each_layout(void) {
    g_autoptr(GByteArray) runs = APPEND(tga_header(10, 0, 3, 1, 15), 0x81, 0, 0x7c, 0, 0x1f, 0);
    ASSERT_PIXELS(runs, 3, RED, RED, BLUE);
    runs->data[17] = 0x10; /* from right to left */
    ASSERT_PIXELS(runs, 3, BLUE, RED, RED);
    g_autoptr(GByteArray) shifted = APPEND(tga_header(1, 2, 2, 1, 8), 0, 0x7c, 0x1f, 0, 10, 9);
    shifted->data[3] = 9; /* the map's first index */
    ASSERT_PIXELS(shifted, 2, BLUE, RED);
    g_autoptr(GByteArray) grey = APPEND(tga_header(3, 0, 2, 1, 16), 0x40, 255, 0x80, 0);
    ASSERT_PIXELS(grey, 2, OPAQUE | 0x404040, 0x808080);
    g_autoptr(GByteArray) spare_map = APPEND(tga_header(2, 1, 1, 1, 24), 9, 9, 0, 0, 255);
    ASSERT_PIXELS(spare_map, 1, RED);
}

static void test_bmp_in_each_layout(void) {
    enum { AT_COLOUR_COUNT = 46, AT_MASKS = 54 };
    g_autoptr(GByteArray) gap = bmp_header(40, 4, 0, 11);
    gap->data[AT_COLOUR_COUNT] = 2;
    ASSERT_PIXELS(APPEND(gap, 0, 0, 255, 0, 255, 0, 0, 0, 7, 7, 7, 0x10, 0, 0, 0), 2, BLUE, RED);
    g_autoptr(GByteArray) cut_out = APPEND(bmp_header(108, 16, 3, 0), 0, 0xfc, 0x1f, 0);
    memcpy(cut_out->data + AT_MASKS, (uint32_t[]){0x7c00, 0x3e0, 0x1f, 0x8000}, 16);
    ASSERT_PIXELS(cut_out, 2, RED, 0x0000ff);
    g_autoptr(GByteArray) coarse = APPEND(bmp_header(56, 16, 3, 0), 0, 0xff, 0x0f, 0xf0);
    memcpy(coarse->data + AT_MASKS, (uint32_t[]){0xf00, 0xf0, 0xf, 0xf000}, 16);
    ASSERT_PIXELS(coarse, 2, RED, BLUE);
}

static void test_gif_keeps_its_clear_colour(void) {
    g_autoptr(GByteArray) file =
        APPEND(g_byte_array_new(), 'G', 'I', 'F', '8', '9', 'a', 2, 0, 1, 0, 0x80, 0, 0, 255, 0, 0,
               0, 0, 255, 0x21, 0xf9, 4, 1, 0, 0, 1, 0, 0x2c, 0, 0, 0, 0, 2, 0, 1, 0, 0, 2, 2, 0x44,
               0x0a, 0, 0x3b);
    ASSERT_PIXELS(file, 2, RED, 0);
    Palette palette = image_kind_read_palette(IMAGE_GIF, (ByteView){file->data, file->len});
    g_assert_true(palette_equal(&palette, &(Palette){.count = 2, .colours = {0xff0000, 0x0000ff}}));
    file->data[6] = 0;
    assert_refused(file, file->len, ENFILADE_ERROR_INVALID);
}

static void test_exif_turns_webp_and_jpeg(void) {
    g_autoptr(GByteArray) webp = turned_webp();
    ASSERT_PIXELS(webp, 1, RED, BLUE);

    g_autoptr(GByteArray) plain = halves_file("jpeg", 32, 16);
    g_autoptr(GByteArray) jpeg = APPEND(g_byte_array_new(), 0xff, 0xd8, 0xff, 0xe1, 0, 34, 'E', 'x',
                                        'i', 'f', 0, 0, EXIF_TURNED);
    g_byte_array_append(jpeg, plain->data + 2, plain->len - 2);
    g_autoptr(Image) image = decode(jpeg, (ImageFit){0});
    g_assert_cmpint(image->height, ==, 32);
    g_assert_cmpint(colour_red(image->pixels[0]), >, 240);
    g_assert_cmpint(colour_blue(image->pixels[16 * 31]), >, 240);
}

static void test_file_that_is_cut_short_is_refused(void) {
    GByteArray *files[] = {halves_file("png", 8, 8), halves_file("jpeg", 8, 8),
                           halves_file("bmp", 8, 8), turned_webp(),
                           APPEND(tga_header(3, 0, 2, 2, 8), 1, 2, 3, 4)};
    for (gsize index = 0; index < G_N_ELEMENTS(files); index++) {
        image_free(decode(files[index], (ImageFit){0}));
        /* A PNG's last checksum holds nothing of the picture. */
        for (gsize size = 0; size < files[index]->len - (index == 0 ? 4 : 0); size++)
            assert_refused(files[index], size, ENFILADE_ERROR_INVALID);
        g_byte_array_unref(files[index]);
    }
}

static void test_size_is_refused_from_the_header(void) {
    GByteArray *files[] = {halves_file("png", 4097, 1), halves_file("jpeg", 2, 4097),
                           halves_file("bmp", 4097, 1), pcx_header(8, 1, 4097, 1, 2),
                           tga_header(2, 0, 4097, 1, 24)};
    g_autoptr(Image) reduced = decode(files[0], (ImageFit){.largest_side = 4096});
    g_assert_cmpint(reduced->width, ==, 4096);
    for (gsize index = 0; index < G_N_ELEMENTS(files); index++) {
        assert_refused(files[index], files[index]->len, ENFILADE_ERROR_LIMIT);
        g_byte_array_unref(files[index]);
    }
}

static void test_largest_side_reduces_and_never_enlarges(void) {
    g_autoptr(GByteArray) file = halves_file("png", 16, 8);
    g_autoptr(Image) small = decode(file, (ImageFit){.largest_side = 2});
    g_assert_cmpmem(small->pixels, 4 * small->width * small->height, ((uint32_t[]){RED, BLUE}), 8);
    g_autoptr(Image) same = decode(file, (ImageFit){.largest_side = 64});
    g_assert_cmpint(same->width, ==, 16);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/image-file/pcx-in-each-layout", test_pcx_in_each_layout);
    g_test_add_func("/image-file/tga-with-a-16-bit-map-is-upright-and-bright",
                    test_tga_with_a_16_bit_map_is_upright_and_bright);
    g_test_add_func("/image-file/tga-alpha-counts-unless-it-is-all-zero",
                    test_tga_alpha_counts_unless_it_is_all_zero);
    g_test_add_func("/image-file/masked-bmp-with-a-colour-table",
                    test_masked_bmp_with_a_colour_table);
    g_test_add_func("/image-file/tga-in-each-layout", test_tga_in_each_layout);
    g_test_add_func("/image-file/bmp-in-each-layout", test_bmp_in_each_layout);
    g_test_add_func("/image-file/gif-keeps-its-clear-colour", test_gif_keeps_its_clear_colour);
    g_test_add_func("/image-file/exif-turns-webp-and-jpeg", test_exif_turns_webp_and_jpeg);
    g_test_add_func("/image-file/file-that-is-cut-short-is-refused",
                    test_file_that_is_cut_short_is_refused);
    g_test_add_func("/image-file/size-is-refused-from-the-header",
                    test_size_is_refused_from_the_header);
    g_test_add_func("/image-file/largest-side-reduces-and-never-enlarges",
                    test_largest_side_reduces_and_never_enlarges);
    return g_test_run();
}
