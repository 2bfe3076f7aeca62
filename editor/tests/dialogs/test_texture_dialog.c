/* The review that comes before images are imported or the palette is rebuilt. */
#include "editor/tests/dialogs/support/driver.h"
#include "formats/convert/original.h"

#include <glib/gstdio.h>

#define CHOOSE(name)                                                                               \
    { "Choose Images", .file = (name), .button = "_Import" }

static void ask_for_few_colours(GtkWidget *review) {
    gtk_spin_button_set_value(driver_find(review, GTK_TYPE_SPIN_BUTTON, "colours"), 8);
}

/* The second choice comes while the first is still being converted. */
static void ask_for_small_and_few_colours(GtkWidget *review) {
    gtk_combo_box_set_active_id(driver_find(review, GTK_TYPE_COMBO_BOX, "largest"), "64");
    ask_for_few_colours(review);
}

static void keep_palette(GtkWidget *review) {
    gtk_button_clicked(driver_find(review, GTK_TYPE_RADIO_BUTTON, "keep"));
}

static void assert_cannot_import(GtkWidget *review) {
    g_assert_false(gtk_widget_is_sensitive(
        gtk_dialog_get_widget_for_response(GTK_DIALOG(review), GTK_RESPONSE_ACCEPT)));
}

static DialogDriver *open_beside_image(void) {
    DialogDriver *driver = driver_new(fixture_two_rooms());
    driver_write_picture(driver, "moss.png", 128, 16);
    return driver;
}

static void test_import_follows_the_options_and_is_one_undo_step(void) {
    g_autoptr(DialogDriver) driver = open_beside_image();
    g_autofree char *before = fixture_map_text(driver_map(driver));
    DRIVER_ACTIVATE(driver, "import-images", CHOOSE("moss.png"),
                    {"Import Images", "128 × 16", .act = ask_for_small_and_few_colours},
                    {"Import Images", "64 × 8", .button = "_Import"});
    g_autoptr(Image) image = texture_load_png(map_texture(driver_map(driver), "moss"), NULL);
    g_assert_cmpint(image->width, ==, 64);
    g_assert_cmpint(map_palette(driver_map(driver))->count, ==, 8);
    assert_toast_has(driver, "1 image · 8 colours");
    DRIVER_ACTIVATE(driver, "undo", {0});
    g_autofree char *after = fixture_map_text(driver_map(driver));
    g_assert_cmpstr(after, ==, before);
}

static void test_cancel_changes_nothing(void) {
    g_autoptr(DialogDriver) driver = open_beside_image();
    DRIVER_ACTIVATE(driver, "import-images", CHOOSE("moss.png"),
                    {"Import Images", "colour error", .button = "_Cancel"});
    DRIVER_ACTIVATE(driver, "import-images", CHOOSE("moss.png"),
                    {"Import Images", .act = ask_for_few_colours, .button = "_Cancel"});
    g_assert_cmpuint(map_count(driver_map(driver), TABLE_TEXTURES), ==, 0);
}

static void test_palette_is_kept_or_rebuilt(void) {
    g_autoptr(DialogDriver) driver = open_beside_image();
    driver_write_picture(driver, "slate.png", 7, 9);
    DRIVER_ACTIVATE(driver, "import-images", CHOOSE("moss.png"),
                    {"Import Images", .button = "_Import"});
    Palette first = *map_palette(driver_map(driver));
    g_assert_cmpint(first.count, >, 8);
    DRIVER_ACTIVATE(driver, "import-images", CHOOSE("slate.png"),
                    {"Import Images", .act = keep_palette, .button = "_Import"});
    g_assert_cmpmem(map_palette(driver_map(driver))->colours, sizeof first.colours, first.colours,
                    sizeof first.colours);
    DRIVER_ACTIVATE(driver, "rebuild-palette",
                    {"Rebuild Palette", .act = ask_for_few_colours, .button = "Re_build"});
    g_assert_cmpint(map_palette(driver_map(driver))->count, ==, 8);
    g_assert_cmpuint(map_count(driver_map(driver), TABLE_TEXTURES), ==, 2);
}

static void test_damaged_image_is_named_and_the_rest_come_in(void) {
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    g_mkdir(scratch_path(driver->scratch, "art"), 0700);
    driver_write_picture(driver, "art/moss.png", 8, 8);
    scratch_write(driver->scratch, "art/torn.png", "\x89PNG\r\n\x1a\n");
    DRIVER_ACTIVATE(driver, "import-images", CHOOSE("art/torn.png"),
                    {"Import Images", "Nothing could be converted", .act = assert_cannot_import},
                    {"Import Images", "torn.png", .button = "_Cancel"});
    DRIVER_ACTIVATE(driver, "import-folder",
                    {"Choose a Folder of Images", .file = "art", .button = "_Import"},
                    {"Import Images", "1 failure", .button = "_Import"});
    g_assert_cmpuint(map_count(driver_map(driver), TABLE_TEXTURES), ==, 1);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/texture-dialog/import-follows-the-options-and-is-one-undo-step",
                    test_import_follows_the_options_and_is_one_undo_step);
    g_test_add_func("/texture-dialog/cancel-changes-nothing", test_cancel_changes_nothing);
    g_test_add_func("/texture-dialog/palette-is-kept-or-rebuilt", test_palette_is_kept_or_rebuilt);
    g_test_add_func("/texture-dialog/damaged-image-is-named-and-the-rest-come-in",
                    test_damaged_image_is_named_and_the_rest_come_in);
    return driver_run_tests();
}
