/* The inspector's menus are filled only when the user comes to them, by either way. */
#include "editor/tests/desktop/desktop.h"
#include "formats/3dm/write.h"

/* The map's own settings, from the middle of the screen. */
enum { SETTING_X = 560, TITLE_Y = -219, START_Y = -185 };

static Desktop *open_three_markers(void) {
    Desktop *desktop = desktop_new(1);
    g_autoptr(Map) map =
        fixture_map("'start':'a','sectors':{'hall':{'outline':[[0,0],[256,0],[256,256],[0,256]],"
                    "'floor':[{'z':0}],'ceiling':[{'z':160}]}},'markers':{"
                    "'a':{'sector':'hall','at':[64,128,0]},'b':{'sector':'hall','at':[128,128,0]},"
                    "'c':{'sector':'hall','at':[192,128,0]}}");
    g_assert_true(map_save(map, scratch_path(desktop_scratch(desktop), "drawn.3dm"), NULL));
    desktop_open_editor(desktop);
    return desktop;
}

static void test_first_click_offers_all(void) {
    g_autoptr(Desktop) desktop = open_three_markers();
    desktop_click(desktop, SETTING_X, START_Y);
    g_autoptr(Map) map = desktop_save(desktop, "End Return ctrl+s");
    g_assert_cmpstr(map_start(map), ==, "c");
}

static void test_keyboard_reaches_all(void) {
    g_autoptr(Desktop) desktop = open_three_markers();
    desktop_click(desktop, SETTING_X, TITLE_Y);
    g_autoptr(Map) map = desktop_save(desktop, "Tab Down ctrl+s");
    g_assert_cmpstr(map_start(map), ==, "b");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/choices/first-click-offers-all", test_first_click_offers_all);
    g_test_add_func("/choices/keyboard-reaches-all", test_keyboard_reaches_all);
    return g_test_run();
}
