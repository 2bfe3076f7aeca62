#include "editor/tests/desktop/desktop.h"

static void draw_an_l(Desktop *desktop) {
    static const int POINTS[][2] = {{-128, -128}, {-128, 128}, {128, 128},  {128, 0},
                                    {0, 0},       {0, -128},   {-128, -128}};
    for (gsize i = 0; i < G_N_ELEMENTS(POINTS); i++) {
        desktop_click(desktop, POINTS[i][0], POINTS[i][1]);
    }
}

static void assert_saves(Desktop *desktop, const char *keys, guint sector_count) {
    g_autoptr(Map) map = desktop_save(desktop, keys);
    g_assert_cmpuint(map_count(map, TABLE_SECTORS), ==, sector_count);
    if (sector_count > 0) {
        Box2 bounds = map_bounds(map);
        g_assert_true(vec2_equal(vec2_subtract(bounds.high, bounds.low), (Vec2){256, 256}));
        g_assert_cmpuint(map_count(map, TABLE_PORTALS), ==, 1);
        g_assert_nonnull(map_start(map));
    }
}

static void test_draw_save_and_undo(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    desktop_open_editor(desktop);
    draw_an_l(desktop);
    assert_saves(desktop, "ctrl+s", 2);
    assert_saves(desktop, "ctrl+z ctrl+s", 0);
    assert_saves(desktop, "ctrl+shift+z ctrl+s", 2);
    assert_saves(desktop, "ctrl+z ctrl+y ctrl+s", 2);
}

static void test_unsaved_work_is_not_dropped_unasked(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    desktop_open_editor(desktop);
    draw_an_l(desktop);
    desktop_keys(desktop, "ctrl+n");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name 'Unsaved Changes'");
    desktop_keys(desktop, "Escape");
    desktop_wait_until(desktop, "! xdotool search --onlyvisible --name 'Unsaved Changes'");
    assert_saves(desktop, "ctrl+s", 2);
}

/* Key 39 is where a US keyboard has S. */
static void test_double_scale_and_a_russian_keyboard(void) {
    g_autoptr(Desktop) desktop = desktop_new(2);
    g_assert_true(desktop_run(desktop, "setxkbmap ru"));
    desktop_open_editor(desktop);
    draw_an_l(desktop);
    assert_saves(desktop, "ctrl+39", 2);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/window/draw-save-and-undo", test_draw_save_and_undo);
    g_test_add_func("/window/unsaved-work-is-not-dropped-unasked",
                    test_unsaved_work_is_not_dropped_unasked);
    g_test_add_func("/window/double-scale-and-a-russian-keyboard",
                    test_double_scale_and_a_russian_keyboard);
    return g_test_run();
}
