/* `enfilade palettize` and `enfilade extract`, as a user runs them. */
#include "formats/3dm/read.h"
#include "formats/base/json_tree.h"
#include "formats/convert/image_file.h"
#include "formats/convert/palette_file.h"
#include "formats/tests/convert/pictures.h"

#define PALETTIZE(...) PROGRAM_RUN("enfilade", "palettize", __VA_ARGS__)

static void test_bad_image_is_named_and_the_rest_are_converted(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    write_picture(scratch, "in/good.png", picture_noise(24, 24, 0xffffff, 1));
    scratch_write(scratch, "in/bad.jpg", "nothing");
    scratch_write(scratch, "in/notes.txt", "nothing");
    g_auto(ProgramRun) run =
        PALETTIZE(scratch_path(scratch, "in"), "-o", scratch_path(scratch, "out"));
    g_assert_cmpint(run.status, ==, 1);
    assert_mentions(run.errors, "bad.jpg: not a PNG");
    assert_mentions(run.output, "Converted 1 image to 256 colours");
    assert_mentions(run.output, "1 passed over");
    assert_mentions(run.output, "  good\n");
    g_assert_true(g_file_test(scratch_path(scratch, "out/good.png"), G_FILE_TEST_EXISTS));
}

static void test_json_shows_what_the_options_did(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *image = write_picture(scratch, "a \"b\".png", picture_noise(32, 16, 0xffffff, 2));
    g_auto(ProgramRun) run =
        PALETTIZE(image, "-o", scratch_path(scratch, "out"), "--json", "--colours", "8", "--pin",
                  "ff00ff,#012", "--pin", "abcdef", "--max-size", "16", "--dither");
    g_assert_cmpint(run.status, ==, 0);
    g_autoptr(json_t) json = json_loads(run.output, 0, NULL);
    const char *name, *pins[3];
    int width, height;
    g_assert_cmpint(json_unpack(json, "{s:[{s:s,s:i,s:i}!],s:[!],s:[sss]}", "textures", "name",
                                &name, "width", &width, "height", &height, "failed", "palette",
                                &pins[0], &pins[1], &pins[2]),
                    ==, 0);
    g_autofree char *found =
        g_strdup_printf("%s %dx%d %s %s %s", name, width, height, pins[0], pins[1], pins[2]);
    g_assert_cmpstr(found, ==, "a \"b\" 16x8 #ff00ff #001122 #abcdef");
    g_assert_cmpint(json_array_size(json_object_get(json, "palette")), ==, 8);
}

static void test_into_a_map_and_out_again(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *first = write_picture(scratch, "a.png", picture_noise(8, 8, 0xffffff, 3));
    const char *second = write_picture(scratch, "b.png", picture_noise(8, 8, 0xffffff, 4));
    const char *hex = scratch_write(scratch, "two.hex", "ffffff\n000080\n");
    const char *path = scratch_path(scratch, "map.3dm");
    g_auto(ProgramRun) made = PALETTIZE(first, "--into", path, "--palette", hex);
    g_auto(ProgramRun) added = PALETTIZE(second, "--into", path, "--keep-palette", "--no-sources");
    g_auto(ProgramRun) taken = PROGRAM_RUN("enfilade", "extract", path, "a", "--sources", "-o",
                                           scratch_path(scratch, "out"));
    g_assert_cmpint(made.status | added.status | taken.status, ==, 0);

    g_autoptr(Map) map = map_load(path, NULL);
    g_assert_null(map_texture(map, "b")->source);
    g_autofree Palette *palette = palette_file_load(scratch_path(scratch, "out/palette.gpl"), NULL);
    g_assert_true(palette_equal(palette, &(Palette){.count = 2, .colours = {0xffffff, 0x000080}}));
    g_autoptr(GBytes) original = file_read(first, 9999, NULL);
    g_autoptr(GBytes) copy = file_read(scratch_path(scratch, "out/a.png"), 9999, NULL);
    g_assert_true(g_bytes_equal(original, copy));
    g_assert_false(g_file_test(scratch_path(scratch, "out/b.png"), G_FILE_TEST_EXISTS));

    g_auto(ProgramRun) absent = PROGRAM_RUN("enfilade", "extract", path, "c", "-o", path);
    g_assert_cmpint(absent.status, ==, 2);
    assert_mentions(absent.errors, "no texture \"c\"");
}

static void test_sheet_shows_before_to_the_left_of_after(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *image = write_picture(scratch, "<b>&.png", picture_flat(5, 3, 0xd01010));
    const char *path = scratch_path(scratch, "sheet.png");
    g_auto(ProgramRun) run = PALETTIZE(image, "-o", scratch_path(scratch, "out"), "--sheet", path,
                                       "--palette", scratch_write(scratch, "one.hex", "ff0000"));
    g_assert_cmpstr(run.errors, ==, "");
    g_autoptr(Image) sheet = image_file_load(path, (ImageFit){0}, NULL, NULL);
    const uint32_t *row = sheet->pixels + sheet->height * 2 / 3 * sheet->width;
    g_assert_cmphex(row[sheet->width / 4], ==, OPAQUE | 0xd01010);
    g_assert_cmphex(row[sheet->width * 3 / 4], ==, OPAQUE | 0xff0000);
}

static void test_wrong_usage_writes_nothing(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *image = write_picture(scratch, "a.png", picture_flat(1, 1, 0));
    const char *out = scratch_path(scratch, "out");
    const char *const cases[][3] = {
        {"--colours=0", "--json", "1 to 256"},
        {"--max-size=4097", "--json", "1 to 4096"},
        {"--threads=-1", "--json", "--threads"},
        {"--pin=orange", "--json", "--pin takes"},
        {"--pin=000000,ffffff", "--colours=1", "more colours are pinned"},
        {"--dither-method=noise", "--json", "ordered"},
        {"--into=map.3dm", "--json", "either"},
        {"--keep-palette", "--json", "go with --into"},
        {"--palette=absent.gpl", "--colours=4", "cannot go with"},
        {"--palette=absent.gpl", "--json", "absent.gpl: cannot be read"},
        {"--sheet=map.3dm", "--json", "ends in .png"},
    };
    for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_auto(ProgramRun) run = PALETTIZE(image, "-o", out, cases[index][0], cases[index][1]);
        g_assert_cmpint(run.status, ==, 2);
        assert_mentions(run.errors, cases[index][2]);
        g_assert_false(g_file_test(out, G_FILE_TEST_EXISTS));
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/palettize/bad-image-is-named-and-the-rest-are-converted",
                    test_bad_image_is_named_and_the_rest_are_converted);
    g_test_add_func("/palettize/json-shows-what-the-options-did",
                    test_json_shows_what_the_options_did);
    g_test_add_func("/palettize/into-a-map-and-out-again", test_into_a_map_and_out_again);
    g_test_add_func("/palettize/sheet-shows-before-to-the-left-of-after",
                    test_sheet_shows_before_to_the_left_of_after);
    g_test_add_func("/palettize/wrong-usage-writes-nothing", test_wrong_usage_writes_nothing);
    return g_test_run();
}
