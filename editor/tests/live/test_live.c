/* The editor with the real engine. */
#include "editor/edit/textures/new_map.h"
#include "editor/preview/preview.h"
#include "editor/tests/desktop/desktop.h"
#include "editor/tests/support/workbench.h"
#include "editor/tools/camera_drag.h"

#define FIND_PREVIEW "xdotool search --onlyvisible --class enfilade-engine"

static void refuse_trouble(const char *trouble, G_GNUC_UNUSED void *data) {
    g_assert_cmpstr(trouble, ==, NULL);
}

static void wait_for_camera(const Preview *preview, double x) {
    while (!preview_camera(preview) || preview_camera(preview)->at.x != x)
        g_main_context_iteration(NULL, true);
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

/* Both maps hold the place where the camera was, and only the first has a porch. */
static void test_another_map_starts_afresh(void) {
    g_autoptr(Document) document = document_new(fixture_two_rooms(), NULL);
    const char *command[] = {ENFILADE_BIN_DIR "/enfilade-engine", "--link", "--headless", NULL};
    g_autoptr(Preview) preview =
        preview_new(document, (PreviewSettings){command, 60000, refuse_trouble, NULL});
    preview_start(preview);
    wait_for_camera(preview, 64);
    document_replace(document,
                     fixture_map("'start':'in','markers':{'in':{'sector':'hall','at':[200,64,0]},"
                                 "'spare':{'sector':'hall','at':[64,64,0]}},"
                                 "'sectors':{'hall':{'outline':[[0,0],[256,0],[256,256],[0,256]],"
                                 "'floor':[{'z':0}],'ceiling':[{'z':160}]}}"),
                     NULL);
    g_assert_null(preview_camera(preview));
    wait_for_camera(preview, 200);
    g_assert_null(preview_left_out(preview));
    /* The engine refuses the porch, and its reply to an edit says where the camera still is. */
    preview_place_camera(preview, &(EditorCamera){.sector = "porch", .at = {360, 100, 57}});
    g_autoptr(Draft) draft = document_draft(document);
    draft_remove(draft, TABLE_MARKERS, "spare");
    g_assert_true(document_commit(document, draft, "Delete", NULL, NULL));
    wait_for_camera(preview, 200);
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
    desktop_wait_until(desktop, "grep '=0;600;' \"$XDG_STATE_HOME/enfilade/engine.ini\"");
    desktop_keys(desktop, "shift+F5");
    desktop_wait_until(desktop, "! " FIND_PREVIEW);
    desktop_keys(desktop, "F5");
    desktop_wait_until(desktop, FIND_PREVIEW " getwindowgeometry | grep ' 0,600 '");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name drawn.3dm windowfocus --sync");
    g_autoptr(Map) edited = desktop_save(desktop, "ctrl+s");
    g_assert_cmpstr(map_title(edited), ==, "Lively");
}

static void draw_square_and_preview(Desktop *desktop) {
    desktop_open_editor(desktop);
    const int corners[][2] = {{-128, -256}, {128, -256}, {128, 0}, {-128, 0}, {-128, -256}};
    for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
        desktop_click(desktop, corners[i][0], corners[i][1]);
    desktop_keys(desktop, "Escape");
    type_in_title_field(desktop, "L i v e Return F5");
    desktop_wait_until(desktop, FIND_PREVIEW " getwindowname | grep -w Live");
    desktop_wait_until(desktop, FIND_PREVIEW " windowfocus --sync");
}

/* A window manager gives the keyboard to any new window, so the preview must keep its own. */
static void test_a_new_map_keeps_the_previews_window(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    draw_square_and_preview(desktop);
    desktop_wait_until(desktop, FIND_PREVIEW " set_window --classname first");
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name drawn.3dm windowfocus --sync");
    map_free(desktop_save(desktop, "ctrl+s"));
    desktop_keys(desktop, "ctrl+n");
    desktop_wait_until(desktop,
                       "xdotool search --classname first getwindowname | grep -w Untitled");
    g_assert_true(desktop_run(desktop, "sh -c 'xdotool getwindowfocus getwindowname | grep –'"));
}

static void assert_floor(Desktop *desktop, const char *keys, const char *texture, double z) {
    g_autoptr(Map) map = desktop_save(desktop, keys);
    g_autoptr(GPtrArray) sectors = map_list(map, TABLE_SECTORS);
    const Cap *floor = ((const Sector *)sectors->pdata[0])->shape.floor.items;
    g_assert_cmpstr(floor->surface.texture, ==, texture);
    g_assert_cmpfloat(floor->z, ==, z);
}

/* Every key here goes to the engine's window, and each save shows what the editor holds. */
static void test_texture_then_height_from_the_preview_and_undo_twice(void) {
    g_autoptr(Desktop) desktop = desktop_new(1);
    draw_square_and_preview(desktop);
    g_autoptr(Map) drawn = desktop_save(desktop, "ctrl+s");
    g_autoptr(GPtrArray) sectors = map_list(drawn, TABLE_SECTORS);
    const Shape *shape = &((const Sector *)sectors->pdata[0])->shape;
    const char *wall = shape->walls.items[0].texture, *floor = shape->floor.items->surface.texture;
    g_assert_cmpstr(wall, !=, floor);

    desktop_wait_until(desktop, FIND_PREVIEW " mousemove --window %1 320 170");
    desktop_keys(desktop, "ctrl+c");
    desktop_wait_until(desktop, FIND_PREVIEW " mousemove --window %1 320 345");
    desktop_keys(desktop, "ctrl+v");
    g_assert_true(desktop_run(desktop, "xdotool click 4 click 4"));
    assert_floor(desktop, "ctrl+s", wall, 16);
    assert_floor(desktop, "ctrl+z ctrl+s", wall, 0);
    assert_floor(desktop, "ctrl+z ctrl+s", floor, 0);
    desktop_wait_until(desktop, "xdotool search --onlyvisible --name drawn.3dm windowfocus --sync");
}

static void drag_camera(Preview *preview, const Document *document, CameraDrag drag, Vec2 place,
                        bool snaps) {
    EditorCamera eye = *preview_camera(preview);
    if (camera_drag_apply(&eye, document, drag, place, snaps))
        preview_place_camera(preview, &eye);
}

/* A change and a camera go in the order made, and a drag shows before it ends. */
static void test_the_camera_is_placed_and_dragged(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    const char *command[] = {ENFILADE_BIN_DIR "/enfilade-engine", "--link", "--headless", NULL};
    g_autoptr(Preview) preview =
        preview_new(bench->document, (PreviewSettings){command, 60000, refuse_trouble, NULL});
    preview_start(preview);
    wait_for_camera(preview, 64);
    g_assert_cmpint(camera_drag_at(preview_camera(preview), bench->document, (Vec2){64, 128}, 1),
                    ==, CAMERA_DRAG_MOVE);
    g_assert_cmpint(camera_drag_at(preview_camera(preview), bench->document,
                                   (Vec2){64 + CAMERA_HANDLE_PIXELS, 128}, 1),
                    ==, CAMERA_DRAG_TURN);
    g_assert_cmpint(camera_drag_at(preview_camera(preview), bench->document, (Vec2){90, 128}, 1),
                    ==, CAMERA_DRAG_NONE);
    drag_camera(preview, bench->document, CAMERA_DRAG_MOVE, (Vec2){360, 100}, false);
    drag_camera(preview, bench->document, CAMERA_DRAG_MOVE, (Vec2){900, 100}, false);
    drag_camera(preview, bench->document, CAMERA_DRAG_TURN, (Vec2){362, 200}, true);
    g_assert_cmpstr(preview_camera(preview)->sector, ==, "porch");
    g_assert_cmpfloat(preview_camera(preview)->at.z, ==, 16 + 41);

    /* The engine answers a turn of -90 degrees with 270, which shows that it has the camera. */
    drag_camera(preview, bench->document, CAMERA_DRAG_TURN, (Vec2){360, 0}, false);
    while (preview_camera(preview)->yaw != 270)
        g_main_context_iteration(NULL, true);
    g_assert_cmpfloat(preview_camera(preview)->at.x, ==, 360);
    workbench_use(bench, "select", 0);
    workbench_hold(bench, (Vec2){384, 150}, (Vec2){320, 150});
    while (preview_camera(preview)->at.x > 320)
        g_main_context_iteration(NULL, true);
    g_assert_null(history_last_done(document_history(bench->document)));
    toolbox_reset(bench->toolbox);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/live/the-engine-follows-edits-and-undo",
                    test_the_engine_follows_edits_and_undo);
    g_test_add_func("/live/draw-save-and-preview", test_draw_save_and_preview);
    g_test_add_func("/live/texture-then-height-from-the-preview-and-undo-twice",
                    test_texture_then_height_from_the_preview_and_undo_twice);
    g_test_add_func("/live/the-camera-is-placed-and-dragged",
                    test_the_camera_is_placed_and_dragged);
    g_test_add_func("/live/another-map-starts-afresh", test_another_map_starts_afresh);
    g_test_add_func("/live/a-new-map-keeps-the-previews-window",
                    test_a_new_map_keeps_the_previews_window);
    return g_test_run();
}
