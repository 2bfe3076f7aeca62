/* File > Export, and the exports in the Textures menu. */
#include "editor/tests/dialogs/support/driver.h"
#include "editor/ui/textures/texture_grid.h"
#include "formats/convert/original.h"
#include "formats/map/texture.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define EXPORT_AS(title, name)                                                                     \
    { title, .file = (name), .button = "_Export" }
#define REPLACE                                                                                    \
    { "A file named", .button = "_Replace" }
#define REFUSAL(heading)                                                                           \
    { heading, "would be overwritten", .button = "_Close" }

static void assert_starts(DialogDriver *driver, const char *name, const char *start) {
    g_autoptr(GBytes) file = driver_read(driver, name);
    g_assert_nonnull(file);
    g_assert_cmpmem(g_bytes_get_data(file, NULL), MIN(g_bytes_get_size(file), strlen(start)), start,
                    strlen(start));
}

static void assert_holds(DialogDriver *driver, const char *name, GBytes *expected) {
    g_autoptr(GBytes) file = driver_read(driver, name);
    g_assert_nonnull(file);
    g_assert_true(g_bytes_equal(file, expected));
}

/* The texture "brick" is chosen, and its original is a GIF's first bytes. */
static DialogDriver *open_with_texture(void) {
    Map *map = fixture_two_rooms();
    Palette palette = {.count = 2, .colours = {0x000000, 0xa04020}};
    map_set_palette(map, &palette);
    g_autoptr(IndexedImage) image = indexed_image_new(8, 8);
    for (int i = 0; i < 8 * 8; i++)
        image->indices[i] = i % 2;
    g_autoptr(GBytes) source = g_bytes_new_static("GIF89a\10\0\10\0\0\0\0;", 14);
    g_autoptr(Texture) texture = texture_new("brick", image, &palette, source);
    map_put(map, texture);
    DialogDriver *driver = driver_new(map);
    texture_grid_choose(editor_widget(driver->editor, "texture_grid"), "brick");
    return driver;
}

static void test_each_format_gets_its_ending(void) {
    static const char *const formats[][2] = {
        {".svg", "<?xml"}, {".pdf", "%PDF"}, {".png", "\x89PNG"}, {".glb", "glTF"}};
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *action = g_strconcat("export::", formats[i][0], NULL);
        g_autofree char *name = g_strconcat("v1.2", formats[i][0], NULL);
        DRIVER_ACTIVATE(driver, action, EXPORT_AS("Export Map", "v1.2"));
        assert_starts(driver, name, formats[i][1]);
        assert_toast_has(driver, name);
    }
}

static void test_other_file_is_replaced_only_when_asked_and_is_kept(void) {
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    scratch_write(driver->scratch, "plan.svg", "theirs");
    DRIVER_ACTIVATE(driver, "export::.svg", EXPORT_AS("Export Map", "plan"),
                    {"Export Map", .offers = "plan.svg", .button = "_Export"},
                    {"A file named", .button = "_Cancel"}, {"Export Map", .button = "_Cancel"});
    assert_starts(driver, "plan.svg", "theirs");
    DRIVER_ACTIVATE(driver, "export::.svg", EXPORT_AS("Export Map", "plan.svg"), REPLACE);
    assert_starts(driver, "plan.svg", "<?xml");
    assert_toast_has(driver, "is kept as “");
    const char *quoted = strstr(driver_toast(driver), "kept as “") + strlen("kept as “");
    g_autofree char *backup = g_strndup(quoted, (gsize)(strstr(quoted, "”") - quoted));
    assert_starts(driver, backup, "theirs");
}

static void test_map_is_not_exported_over_itself(void) {
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    g_autoptr(GBytes) before = driver_read(driver, "map.3dm");
    g_assert_cmpint(symlink("map.3dm", scratch_path(driver->scratch, "link.svg")), ==, 0);
    DRIVER_ACTIVATE(driver, "export::.svg", EXPORT_AS("Export Map", "link.svg"), REPLACE,
                    REFUSAL("The map could not be exported"));
    assert_holds(driver, "map.3dm", before);
}

static void test_nothing_is_exported_over_the_traced_picture(void) {
    g_autoptr(DialogDriver) driver = open_with_texture();
    g_mkdir(scratch_path(driver->scratch, "art"), 0700);
    driver_write_picture(driver, "art/brick.png", 16, 16);
    g_autoptr(GBytes) before = driver_read(driver, "art/brick.png");
    DRIVER_ACTIVATE(driver, "choose-picture",
                    {"Picture to Trace", .file = "art/brick.png", .button = "_Open"});
    DRIVER_ACTIVATE(driver, "export::.png", EXPORT_AS("Export Map", "art/brick.png"), REPLACE,
                    REFUSAL("The map could not be exported"));
    DRIVER_ACTIVATE(driver, "export-texture", EXPORT_AS("Export Texture", "art/brick.png"), REPLACE,
                    REFUSAL("The texture could not be exported"));
    DRIVER_ACTIVATE(driver, "export-textures", EXPORT_AS("Export All Textures", "art"),
                    REFUSAL("The textures could not be exported"));
    assert_holds(driver, "art/brick.png", before);
    g_assert_null(driver_read(driver, "art/palette.gpl"));
}

static void test_textures_come_out_as_stored(void) {
    g_autoptr(DialogDriver) driver = open_with_texture();
    g_autoptr(GBytes) png = texture_file_from_base64(map_texture(driver_map(driver), "brick")->png);
    DRIVER_ACTIVATE(driver, "export-texture",
                    {"Export Texture", .offers = "brick.png", .button = "_Cancel"});
    g_assert_null(driver_read(driver, "brick.png"));
    DRIVER_ACTIVATE(driver, "export-texture", EXPORT_AS("Export Texture", "one"));
    assert_holds(driver, "one.png", png);
    g_mkdir(scratch_path(driver->scratch, "all"), 0700);
    DRIVER_ACTIVATE(driver, "export-textures", EXPORT_AS("Export All Textures", "all"));
    assert_holds(driver, "all/brick.png", png);
    assert_starts(driver, "all/palette.gpl", "GIMP Palette");
    assert_toast_has(driver, "Exported 1 texture and");
    DRIVER_ACTIVATE(driver, "export-textures",
                    {"Export All Textures", .button = "_Original files, where kept"},
                    EXPORT_AS("Export All Textures", "all"));
    assert_starts(driver, "all/brick.gif", "GIF89a");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/export-dialog/each-format-gets-its-ending", test_each_format_gets_its_ending);
    g_test_add_func("/export-dialog/other-file-is-replaced-only-when-asked-and-is-kept",
                    test_other_file_is_replaced_only_when_asked_and_is_kept);
    g_test_add_func("/export-dialog/map-is-not-exported-over-itself",
                    test_map_is_not_exported_over_itself);
    g_test_add_func("/export-dialog/nothing-is-exported-over-the-traced-picture",
                    test_nothing_is_exported_over_the_traced_picture);
    g_test_add_func("/export-dialog/textures-come-out-as-stored", test_textures_come_out_as_stored);
    return driver_run_tests();
}
