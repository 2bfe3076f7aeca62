#include "editor/tests/desktop/desktop.h"
#include "formats/3dm/write.h"
#include "formats/check/check.h"

static guint count_errors_after(Desktop *desktop, const char *keys) {
    g_autoptr(Map) map = desktop_save(desktop, keys);
    g_autoptr(Space) space = space_new(map);
    g_autoptr(GPtrArray) problems = check_space(space);
    return problems->len;
}

static void test_fix_all_is_one_undo_step(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    g_autoptr(Map) map = fixture_map(
        "'sectors':{'hall':{'outline':[[0,0],[0,256],[256,256],[256,0]],'floor':[{'z':0}],"
        "'ceiling':[{'z':160}]}},'markers':{'spawn':{'sector':'hall','at':[64,128,0]}}");
    g_assert_true(map_save(map, scratch_path(desktop_scratch(desktop), "drawn.3dm"), NULL));
    desktop_open_editor(desktop);
    desktop_click(desktop, 0, 0);
    g_assert_cmpuint(count_errors_after(desktop, "F4 F4 F4 shift+F4 ctrl+s"), ==, 0);
    g_assert_cmpuint(count_errors_after(desktop, "ctrl+z ctrl+s"), ==, 2);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/problems/fix-all-is-one-undo-step", test_fix_all_is_one_undo_step);
    return g_test_run();
}
