/* Choosing a picture to trace, and finding it again with its map. */
#include "editor/tests/dialogs/support/driver.h"
#include "editor/ui/files/files.h"

#include <glib/gstdio.h>

static Tracing *tracing_of(const DialogDriver *driver) {
    return document_tracing(driver->editor->document);
}

static void choose_picture(DialogDriver *driver, const char *name) {
    DRIVER_ACTIVATE(driver, "choose-picture",
                    {"Picture to Trace", .file = name, .button = "_Open"});
}

/* Its picture is scaled to 800 by 400, by its top edge. */
static DialogDriver *open_with_picture(void) {
    DialogDriver *driver = driver_new(fixture_two_rooms());
    driver_write_picture(driver, "ground floor.png", 64, 32);
    choose_picture(driver, "ground floor.png");
    Toolbox *toolbox = driver->editor->toolbox;
    Box2 bounds = tracing_bounds(tracing_of(driver));
    const Vec2 points[] = {{bounds.low.x, bounds.high.y}, bounds.high};
    for (int i = 0; i < 2; i++) {
        toolbox_press(toolbox, (Pointer){.at = points[i], .pixel_size = 1}, NULL);
        toolbox_release(toolbox, (Pointer){.at = points[i], .pixel_size = 1}, NULL);
    }
    for (const char *typed = "800"; *typed; typed++)
        g_assert_true(toolbox_type(toolbox, *typed));
    g_assert_true(toolbox_key(toolbox, TOOL_KEY_CONFIRM, NULL));
    editor_invalidate(driver->editor, DIRTY_POINTER);
    g_assert_cmpfloat_with_epsilon(tracing_of(driver)->width, 800, 1e-9);
    return driver;
}

static void assert_picture_at(const DialogDriver *driver, Vec2 corner) {
    g_assert_nonnull(tracing_of(driver)->image);
    g_assert_cmpint(tracing_of(driver)->image->width, ==, 64);
    g_assert_cmpfloat_with_epsilon(tracing_of(driver)->width, 800, 1e-9);
    g_assert_true(vec2_equal(tracing_of(driver)->corner, corner));
}

static void test_survives_closing_at_once(void) {
    g_autoptr(DialogDriver) driver = open_with_picture();
    Vec2 corner = tracing_of(driver)->corner;
    DRIVER_ACTIVATE(driver, "show-picture", {0});
    driver_reopen(driver);
    assert_picture_at(driver, corner);
    g_assert_false(tracing_of(driver)->is_shown);
}

static void test_stays_with_its_own_map(void) {
    g_autoptr(DialogDriver) driver = open_with_picture();
    Vec2 corner = tracing_of(driver)->corner;
    DRIVER_ACTIVATE(driver, "new", {0});
    g_assert_null(tracing_of(driver)->image);
    files_open_path(driver->editor, scratch_path(driver->scratch, "map.3dm"));
    assert_picture_at(driver, corner);
}

static void test_removed_picture_is_forgotten(void) {
    g_autoptr(DialogDriver) driver = open_with_picture();
    DRIVER_ACTIVATE(driver, "save", {0});
    DRIVER_ACTIVATE(driver, "remove-picture", {0});
    driver_reopen(driver);
    g_assert_null(tracing_of(driver)->image);
}

static void test_missing_picture_is_named_and_not_forgotten(void) {
    g_autoptr(DialogDriver) driver = open_with_picture();
    Vec2 corner = tracing_of(driver)->corner;
    g_remove(scratch_path(driver->scratch, "ground floor.png"));
    driver_reopen(driver);
    g_assert_null(tracing_of(driver)->image);
    assert_toast_has(driver, "ground floor.png");
    driver_write_picture(driver, "ground floor.png", 64, 32);
    driver_reopen(driver);
    assert_picture_at(driver, corner);
}

static void test_damaged_file_leaves_the_old_picture(void) {
    g_autoptr(DialogDriver) driver = open_with_picture();
    Vec2 corner = tracing_of(driver)->corner;
    scratch_write(driver->scratch, "torn.png", "\x89PNG\r\n\x1a\n");
    choose_picture(driver, "torn.png");
    assert_toast_has(driver, "torn.png");
    assert_picture_at(driver, corner);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture-dialog/survives-closing-at-once", test_survives_closing_at_once);
    g_test_add_func("/picture-dialog/stays-with-its-own-map", test_stays_with_its_own_map);
    g_test_add_func("/picture-dialog/removed-picture-is-forgotten",
                    test_removed_picture_is_forgotten);
    g_test_add_func("/picture-dialog/missing-picture-is-named-and-not-forgotten",
                    test_missing_picture_is_named_and_not_forgotten);
    g_test_add_func("/picture-dialog/damaged-file-leaves-the-old-picture",
                    test_damaged_file_leaves_the_old_picture);
    return driver_run_tests();
}
