/* Metadata is taken out of every kind of image file, and the picture stays as it was. */
#include "formats/convert/image_file.h"
#include "formats/convert/image_kind.h"
#include "formats/convert/metadata.h"
#include "formats/tests/convert/image_files.h"

#include <zlib.h>

#define SECRET 's', 'e', 'c', 'r', 'e', 't'

static GByteArray *start_of(const GByteArray *file, gsize size) {
    return g_byte_array_append(g_byte_array_new(), file->data, size);
}

/* Frees the file. */
static void assert_stripped(GByteArray *array) {
    g_autoptr(GBytes) file = g_byte_array_free_to_bytes(array);
    g_autoptr(GBytes) bare = metadata_strip(file);
    Image *images[2];
    for (int is_bare = 0; is_bare < 2; is_bare++) {
        gsize size;
        const void *data = g_bytes_get_data(is_bare ? bare : file, &size);
        g_assert_cmpint(!memmem(data, size, "secret", 6), ==, is_bare);
        g_autoptr(GError) error = NULL;
        images[is_bare] = image_file_decode(data, size, (ImageFit){0}, &error);
        g_assert_no_error(error);
    }
    assert_same_picture(images[0], images[1]);
    image_free(images[0]);
    image_free(images[1]);
    g_autoptr(GBytes) again = metadata_strip(bare);
    g_assert_true(g_bytes_equal(again, bare));
    for (gsize size = 0; size < g_bytes_get_size(file); size++) {
        g_autoptr(GBytes) cut_short = g_bytes_new(g_bytes_get_data(file, NULL), size);
        g_autoptr(GBytes) result = metadata_strip(cut_short);
        gsize left;
        const void *data = g_bytes_get_data(result, &left);
        /* Too little of a header is no known kind of file. */
        g_assert_true(size < IMAGE_HEADER_BYTES || !memmem(data, left, "secret", 6));
    }
}

static void add_png_chunk(GByteArray *file, const char *name, const void *data, uint8_t size) {
    guint named = APPEND(file, 0, 0, 0, size)->len;
    g_byte_array_append(g_byte_array_append(file, (const uint8_t *)name, 4), data, size);
    uint32_t sum = crc32(0, file->data + named, file->len - named);
    APPEND(file, sum >> 24, sum >> 16, sum >> 8, sum);
}

static void test_png(void) {
    enum { HEADER_BYTES = 33 };
    static const uint8_t exif[] = {EXIF_TURNED, SECRET};
    g_autoptr(GByteArray) plain = halves_file("png", 4, 2);
    GByteArray *file = start_of(plain, HEADER_BYTES);
    add_png_chunk(file, "tEXt", "Author\0secret", 13);
    add_png_chunk(file, "iCCP", "secret\0\0x", 9);
    add_png_chunk(file, "prVt", "secret", 6);
    add_png_chunk(file, "eXIf", exif, sizeof exif);
    g_byte_array_append(file, plain->data + HEADER_BYTES, plain->len - HEADER_BYTES);
    assert_stripped(APPEND(file, SECRET));
}

static void test_jpeg(void) {
    g_autoptr(GByteArray) plain = halves_file("jpeg", 32, 16);
    GByteArray *file = start_of(plain, 2);
    APPEND(file, 0xff, 0xe0, 0, 22, 'J', 'F', 'I', 'F', 0, 1, 1, 0, 0, 1, 0, 1, 2, 1, SECRET);
    APPEND(file, 0xff, 0xe1, 0, 40, 'E', 'x', 'i', 'f', 0, 0, EXIF_TURNED, SECRET);
    for (int marker = 0xe1; marker <= 0xef; marker++)
        APPEND(file, 0xff, marker, 0, 10, 0xff, 0xd9, SECRET);
    g_byte_array_append(file, plain->data + 2, plain->len - 4);
    assert_stripped(APPEND(file, 0xff, 0xfe, 0, 8, SECRET, 0xff, 0xd9, SECRET, 0xff, 0xd9));
}

static void test_webp(void) {
    GByteArray *file = APPEND(turned_webp(), 'X', 'M', 'P', ' ', 7, 0, 0, 0, SECRET, '.', 0);
    file->data[4] = file->len - 8;
    assert_stripped(APPEND(file, SECRET));
}

static void test_gif(void) {
    GByteArray *file = APPEND(g_byte_array_new(), 'G', 'I', 'F', '8', '9', 'a', 2, 0, 1, 0, 0x80, 0,
                              0, 255, 0, 0, 0, 0, 255, 0x21, 0xfe, 6, SECRET, 0);
    APPEND(file, 0x21, 0xff, 11, 'X', 'M', 'P', ' ', 'D', 'a', 't', 'a', 'X', 'M', 'P', 6, SECRET,
           0);
    APPEND(file, 0x21, 0xf9, 4, 1, 0, 0, 1, 0, 0x2c, 0, 0, 0, 0, 2, 0, 1, 0, 0, 2, 2, 0x44, 0x0a,
           0);
    assert_stripped(APPEND(file, 0x3b, SECRET));
}

static void test_bmp(void) {
    GByteArray *file = bmp_header(124, 24, 0, 6);
    memcpy(file->data + 70, (uint8_t[]){'D', 'E', 'B', 'M'}, 4);
    assert_stripped(APPEND(file, SECRET, 0, 0, 255, 255, 0, 0, 0, 0, SECRET));
    GByteArray *runs = bmp_header(40, 8, 1, 8);
    runs->data[46] = 2;
    assert_stripped(APPEND(runs, 0, 0, 255, 0, 255, 0, 0, 0, 1, 0, 1, 1, 0, 1, SECRET));
}

static void test_tga_and_pcx(void) {
    GByteArray *tga = tga_header(10, 0, 3, 1, 24);
    tga->data[0] = 6;
    assert_stripped(APPEND(tga, SECRET, 0x81, 0, 0, 255, 0, 255, 0, 0, SECRET));
    GByteArray *pcx = APPEND(pcx_header(8, 1, 2, 1, 2), 0xc1, 1, 0, SECRET);
    memcpy(pcx->data + 100, (uint8_t[]){SECRET}, 6);
    assert_stripped(g_byte_array_append(pcx, (const uint8_t[769]){12, 255, 0, 0, 0, 0, 255}, 769));
}

static void test_a_clean_file_comes_back_whole(void) {
    GByteArray *files[] = {halves_file("png", 4, 2), halves_file("jpeg", 4, 2),
                           halves_file("bmp", 4, 2), turned_webp(),
                           APPEND(g_byte_array_new(), SECRET)};
    for (gsize index = 0; index < G_N_ELEMENTS(files); index++) {
        g_autoptr(GBytes) file = g_byte_array_free_to_bytes(files[index]);
        g_autoptr(GBytes) bare = metadata_strip(file);
        g_assert_true(g_bytes_equal(file, bare));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/metadata/png", test_png);
    g_test_add_func("/metadata/jpeg", test_jpeg);
    g_test_add_func("/metadata/webp", test_webp);
    g_test_add_func("/metadata/gif", test_gif);
    g_test_add_func("/metadata/bmp", test_bmp);
    g_test_add_func("/metadata/tga-and-pcx", test_tga_and_pcx);
    g_test_add_func("/metadata/a-clean-file-comes-back-whole", test_a_clean_file_comes_back_whole);
    return g_test_run();
}
