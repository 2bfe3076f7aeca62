/* The editor with the real engine. */
#include "editor/edit/new_map.h"
#include "editor/preview/preview.h"
#include "editor/tests/desktop/desktop.h"
#include "editor/tests/support/workbench.h"

#define FIND_PREVIEW "xdotool search --onlyvisible --class enfilade-engine"

static void refuse_trouble(const char *trouble, G_GNUC_UNUSED void *data) {
    g_assert_cmpstr(trouble, ==, NULL);
}

static void wait_for_camera(const Preview *preview, double x) {
    while (!preview_camera(preview) || preview_camera(preview)->at.x != x) {
        g_main_context_iteration(NULL, true);
    }
}

/* When its sector goes, the camera moves to the start, which shows what the engine's map holds. */
static void test_the_engine_follows_edits_and_undo(void) {
    g_autoptr(Workbench) bench = workbench_new(map_new_stocked());
    workbench_draw_box(bench, 0, 0, 128, 128);
    const char *command[] = {ENFILADE_BIN_DIR "/enfilade-engine", "--link", "--headless", NULL};
    g_autoptr(Preview) preview =
        preview_new(bench->document, (PreviewSettings){command, 60000, refuse_trouble, NULL});
    preview_start(preview);
    wait_for_camera(preview, 64);
    document_undo(bench->document);
    workbench_draw_box(bench, 512, 0, 640, 128);
    wait_for_camera(preview, 576);
    g_assert_cmpint(preview_state(preview), ==, PREVIEW_RUNNING);
}

static void type_in_title_field(Desktop *desktop, const char *keys) {
    desktop_click(desktop, 580, -210);
    desktop_keys(desktop, keys);
}

/* The engine's window takes the map's title, which shows that it follows the editor. */
static void test_draw_save_and_preview(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    desktop_open_editor(desktop);
    desktop_click(desktop, -128, -128);
    desktop_click(desktop, 128, -128);
    desktop_click(desktop, 0, 128);
    desktop_click(desktop, -128, -128);
    desktop_keys(desktop, "Escape");
    type_in_title_field(desktop, "L i v e Return");
    g_autoptr(Map) saved = desktop_save(desktop, "ctrl+s");
    g_assert_cmpuint(map_count(saved, TABLE_SECTORS), ==, 1);

    desktop_keys(desktop, "F5");
    desktop_wait_until(desktop, FIND_PREVIEW " getwindowname | grep -w Live");
    desktop_wait_until(desktop, FIND_PREVIEW " windowmove 0 600");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name drawn.3dm windowfocus --sync");
    type_in_title_field(desktop, "End l y Return");
    desktop_wait_until(desktop, FIND_PREVIEW " getwindowname | grep -w Lively");
    desktop_keys(desktop, "shift+F5");
    desktop_wait_until(desktop, "! " FIND_PREVIEW);
    g_autoptr(Map) edited = desktop_save(desktop, "ctrl+s");
    g_assert_cmpstr(map_title(edited), ==, "Lively");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/live/the-engine-follows-edits-and-undo",
                    test_the_engine_follows_edits_and_undo);
    g_test_add_func("/live/draw-save-and-preview", test_draw_save_and_preview);
    return g_test_run();
}
