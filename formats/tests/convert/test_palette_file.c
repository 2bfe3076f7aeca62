/* Reading and writing palette files. */
#include "formats/convert/palette_file.h"
#include "formats/convert/palette_text.h"
#include "formats/tests/convert/pictures.h"

static const Palette THREE = {.count = 3, .colours = {0xff8000, 0x001122, 0xffffff}};

static void assert_reads(const void *data, gsize size, const Palette *expected) {
    g_autoptr(GError) error = NULL;
    g_autofree Palette *palette = palette_file_parse(data, size, "name", &error);
    g_assert_no_error(error);
    g_assert_cmpmem(palette->colours, 4 * palette->count, expected->colours, 4 * expected->count);
}

static void assert_refused(const void *data, gsize size, const char *cause) {
    g_autoptr(GError) error = NULL;
    g_assert_null(palette_file_parse(data, size, "name", &error));
    g_assert_true(g_str_has_prefix(error->message, "name:"));
    assert_mentions(error->message, cause);
}

static void test_text_in_each_form(void) {
    const char *const texts[] = {
        "GIMP Palette\nName: A\nColumns: 3\n#\n255 128   0\tOrange 2\n  0 17 34\n255 255 255",
        "\xef\xbb\xbfgimp palette\r\n\r\n255\t128\t0\tCaf\xe9\r\n# x\r\n0 17 34\r\n255 255 255\r\n",
        "JASC-PAL\r\n0100\r\n3\r\n255 128 0 \r\n0 17 34 255\r\n255 255 255\r\n\x1a",
        "JASC-PAL\r0100\r3\r255 128 0\r0 17 34\r255 255 255\r",
        "ff8000\n001122\nFFFFFF\n",
        "; paint.net\nFFff8000 ; 123456\nFF001122;faded\nFFffffff\t; caf\xe9\n",
        "ff8000 // warm\n#001122 # was 001123\nffffff ; like fefefe\n",
        "#ff8000,Burnt orange\n001122 navy2 ffffff white\n",
        "ff8000; 001122 ;ffffff;\n",
        "GIMP Palette\n; mine\n255 128 0# warm\n// cold\n0 17 34\n255 255 255\n",
        "My palette\n\n# warm\n#FF8000, #012, 0xffffff\n",
        ";paint.net Palette File\n80ff8000\nFF001122\n00ffffff\n",
        "FFff8000\nFF001122\nFFffffff\n",
        "ff8000BB\n001122BB\nffffffBB\n",
        "#ff800010\n#00112220\n#ffffff30\n",
        ("{\"format\": \"enfilade-3dm\", \"version\": 1,"
         " \"palette\": [\"#ff8000\", \"#001122\", \"#ffffff\"]}"),
    };
    for (gsize index = 0; index < G_N_ELEMENTS(texts); index++)
        assert_reads(texts[index], strlen(texts[index]), &THREE);
}

static void test_bad_text_names_the_line_and_the_cause(void) {
    const char *const cases[][2] = {
        {"", "no colours"},
        {"GIMP Palette\r\n1 2 3\r\n1 2 256\r\n", "line 3: expected red, green and blue"},
        {"GIMP Palette\n1 2 3.5\n", "line 2"},
        {"JASC-PAL\n0100\nmany\n", "line 3: expected the number"},
        {"JASC-PAL\n0100\n2\n1 2 3\n", "promises 2 colours, but it lists 1"},
        {"ff80o0\n001122\n", "line 1: expected a colour"},
        {"#f80zz0\n001122\n", "line 1: expected a colour"},
        {"#ff8000\n#0g1122\n", "line 2: expected a colour"},
        {"ff8000;00112o\n", "line 1: expected a colour"},
        {"10203040\n50607080\n", "AARRGGBB or RRGGBBAA"},
        {"{\"format\": \"enfilade-3dm\", \"version\": 1}", "no palette"},
    };
    for (gsize index = 0; index < G_N_ELEMENTS(cases); index++)
        assert_refused(cases[index][0], strlen(cases[index][0]), cases[index][1]);
    assert_refused("f\0f\0f\0", 6, "UTF-16");
}

static void test_utf16_and_short_raw_files(void) {
    for (const char *const *order = PATHS("UTF-16LE", "UTF-16BE"); *order; order++) {
        gsize size;
        g_autofree char *text =
            g_convert("\ufeffff8000\n001122\nffffff", -1, *order, "UTF-8", NULL, &size, NULL);
        assert_reads(text, size, &THREE);
    }
    assert_reads((uint8_t[]){255, 128, 0, 0, 17, 34, 255, 255, 255}, 9, &THREE);
    assert_reads((uint8_t[]){255, 254, 253}, 3, &(Palette){.count = 1, .colours = {0xfffefd}});
    assert_refused("ff80o0 \xe9\n", 9, "line 1");
}

static void test_text_of_a_raw_size_is_text_and_256_is_the_limit(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    Palette expected = {0};
    for (; expected.count < PALETTE_MOST_COLOURS; expected.count++) {
        if (text->len == 768)
            assert_reads(text->str, text->len, &expected);
        expected.colours[expected.count] = expected.count;
        g_string_append_printf(text, "%06x\r\n", expected.count);
    }
    assert_reads(text->str, text->len, &expected);
    g_string_append(text, "123456");
    assert_refused(text->str, text->len, "line 257: a palette has at most 256");
}

static void test_raw_act_and_vga(void) {
    uint8_t data[2 * 768] = {255, 128, 0, 0, 17, 34, 255, 255, 255, [769] = 3};
    assert_reads(data, 772, &THREE);
    Palette full = THREE;
    full.count = 256;
    assert_reads(data, 768, &full);
    assert_reads(data, sizeof data, &full);
    assert_refused(data, 767, "not a known kind");
    assert_reads((uint8_t[768]){63, 32, 0}, 768, &(Palette){.count = 256, .colours = {0xff8200}});
    assert_reads((uint8_t[768]){'{', 1, 2}, 768, &(Palette){.count = 256, .colours = {0x7b0102}});
    assert_reads((uint8_t[768]){'B', 'M', 2}, 768, &(Palette){.count = 256, .colours = {0x424d02}});
}

static void test_riff(void) {
    const char data[] = "RIFF\x2a\0\0\0PAL note\1\0\0\0x\0data\x10\0\0\0\0\3\3\0"
                        "\xff\x80\0\0\0\x11\x22\0\xff\xff\xff\0";
    assert_reads(data, sizeof data - 1, &THREE);
    assert_refused(data, sizeof data - 5, "promises 3 colours and gives 2");
}

static void test_image_gives_its_table_or_its_colours(void) {
    g_autoptr(IndexedImage) indexed = indexed_image_new(2, 1);
    indexed->clear = g_memdup2((uint8_t[]){0, 1}, 2);
    g_autoptr(GBytes) png = png_file_encode_indexed(indexed, &THREE);
    assert_reads(g_bytes_get_data(png, NULL), g_bytes_get_size(png), &THREE);

    g_autoptr(GBytes) swatch =
        png_file_encode_rgb((uint32_t[]){0xff8000, 0x001122, 0xff8000, 0xffffff}, 2, 2, 2);
    assert_reads(g_bytes_get_data(swatch, NULL), g_bytes_get_size(swatch), &THREE);

    g_autoptr(Image) noise = picture_noise(20, 20, 0xffffff, 1);
    g_autoptr(GBytes) photo = png_file_encode_rgb(noise->pixels, 20, 20, 20);
    assert_refused(g_bytes_get_data(photo, NULL), g_bytes_get_size(photo), "more than 256");
}

static void test_saving_reads_back_and_spares_an_equal_file(void) {
    g_autoptr(GString) text = palette_text_format(&THREE);
    assert_reads(text->str, text->len, &THREE);

    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "a.gpl", "GIMP Palette\n1 2 3 Night\n");
    g_autoptr(Outputs) outputs = outputs_new(NULL);
    g_assert_true(
        palette_file_save(&(Palette){.count = 1, .colours = {0x010203}}, path, outputs, NULL));
    g_autoptr(GBytes) kept = file_read(path, 100, NULL);
    assert_mentions(g_bytes_get_data(kept, NULL), "Night");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palette-file/text-in-each-form", test_text_in_each_form);
    g_test_add_func("/palette-file/bad-text-names-the-line-and-the-cause",
                    test_bad_text_names_the_line_and_the_cause);
    g_test_add_func("/palette-file/text-of-a-raw-size-is-text-and-256-is-the-limit",
                    test_text_of_a_raw_size_is_text_and_256_is_the_limit);
    g_test_add_func("/palette-file/raw-act-and-vga", test_raw_act_and_vga);
    g_test_add_func("/palette-file/riff", test_riff);
    g_test_add_func("/palette-file/image-gives-its-table-or-its-colours",
                    test_image_gives_its_table_or_its_colours);
    g_test_add_func("/palette-file/saving-reads-back-and-spares-an-equal-file",
                    test_saving_reads_back_and_spares_an_equal_file);
    g_test_add_func("/palette-file/utf16-and-short-raw-files", test_utf16_and_short_raw_files);
    return g_test_run();
}
