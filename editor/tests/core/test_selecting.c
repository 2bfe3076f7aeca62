/* Boxes on floors, the aim of a right click, and the names of what is selected. */
#include "editor/edit/records/rename.h"
#include "editor/tests/support/workbench.h"
#include "editor/tools/box_select.h"
#include "editor/tools/select_tool.h"

/* Two rooms apart, the first with two lights in its south. Nothing is selected. */
static Workbench *make_bench(void) {
    Workbench *bench = workbench_new(map_new());
    workbench_draw_box(bench, 0, 0, 512, 512);
    workbench_draw_box(bench, 1024, 0, 1280, 256);
    workbench_use(bench, "light", 0);
    workbench_click(bench, 128, 128);
    workbench_click(bench, 384, 128);
    workbench_use(bench, "select", SELECT_ROOMS);
    document_select(bench->document, selection_new());
    return bench;
}

static Pointer pointer_at(double x, double y) {
    return (Pointer){.at = {x, y}, .pixel_size = 1};
}

static void drag(Workbench *bench, Pointer from, Pointer to) {
    toolbox_press(bench->toolbox, from, NULL);
    toolbox_motion(bench->toolbox, to, NULL);
    toolbox_release(bench->toolbox, to, NULL);
}

static void assert_title(const Workbench *bench, const char *expected) {
    g_autofree char *title =
        item_title(selection_only(document_selection(bench->document)), bench->map);
    g_assert_cmpstr(title, ==, expected);
}

static void test_a_drag_on_a_floor_boxes_what_stands_on_it(void) {
    g_autoptr(Workbench) bench = make_bench();
    drag(bench, pointer_at(64, 64), pointer_at(448, 192));
    const Selection *selection = document_selection(bench->document);
    g_assert_cmpuint(selection_count(selection), ==, 2);
    g_assert_cmpint(selection_item(selection, 0).kind, ==, ITEM_LIGHT);
    g_assert_cmpint(selection_item(selection, 1).kind, ==, ITEM_LIGHT);
    g_assert_cmpfloat(map_bounds(bench->map).low.x, ==, 0);
}

static void test_an_empty_box_takes_the_room_and_the_next_drag_moves_it(void) {
    g_autoptr(Workbench) bench = make_bench();
    drag(bench, pointer_at(64, 384), pointer_at(128, 448));
    assert_title(bench, "Room 1");
    g_assert_cmpfloat(map_bounds(bench->map).low.x, ==, 0);
    drag(bench, pointer_at(64, 384), pointer_at(128, 384));
    g_assert_cmpfloat(map_bounds(bench->map).low.x, ==, 64);
}

static void test_a_right_click_keeps_a_selection_that_it_is_on(void) {
    g_autoptr(Workbench) bench = make_bench();
    const ToolContext *context = &bench->toolbox->context;
    select_tool_aim(context, pointer_at(64, 384));
    document_select(bench->document,
                    box_select_contents(document_selection(bench->document), bench->map,
                                        document_filter(bench->document)));
    select_tool_aim(context, pointer_at(128, 128));
    g_assert_cmpuint(selection_count(document_selection(bench->document)), ==, 3);
    select_tool_aim(context, pointer_at(1280, 64));
    assert_title(bench, "Wall of Room 2");
    select_tool_aim(context, pointer_at(768, 64));
    g_assert_cmpuint(selection_count(document_selection(bench->document)), ==, 0);
}

static bool rename_selected(Workbench *bench, const char *name) {
    g_autoptr(Draft) draft = document_draft(bench->document);
    Selection *renamed =
        edit_name_item(draft, selection_only(document_selection(bench->document)), name, NULL);
    if (renamed) {
        g_assert_true(document_commit(bench->document, draft, "Rename", NULL, NULL));
        document_select(bench->document, renamed);
    }
    return renamed;
}

static void test_rooms_and_things_are_renamed(void) {
    g_autoptr(Workbench) bench = make_bench();
    workbench_click(bench, 1100, 64);
    g_assert_false(rename_selected(bench, "Room 1"));
    g_assert_false(rename_selected(bench, ""));
    g_assert_true(rename_selected(bench, "Boiler <room>"));
    assert_title(bench, "Boiler <room>");
    workbench_click(bench, 128, 128);
    assert_title(bench, "Light");
    g_assert_true(rename_selected(bench, "Reading lamp"));
    g_assert_nonnull(map_light(bench->map, "Reading lamp"));
}

static void test_problems_name_rooms(void) {
    g_autoptr(Workbench) bench = make_bench();
    g_autoptr(GPtrArray) problems = check_space(document_space(bench->document));
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_true(g_str_has_prefix(((const Problem *)problems->pdata[0])->message, "Room 2 "));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/selecting/a-drag-on-a-floor-boxes-what-stands-on-it",
                    test_a_drag_on_a_floor_boxes_what_stands_on_it);
    g_test_add_func("/selecting/an-empty-box-takes-the-room-and-the-next-drag-moves-it",
                    test_an_empty_box_takes_the_room_and_the_next_drag_moves_it);
    g_test_add_func("/selecting/a-right-click-keeps-a-selection-that-it-is-on",
                    test_a_right_click_keeps_a_selection_that_it_is_on);
    g_test_add_func("/selecting/rooms-and-things-are-renamed", test_rooms_and_things_are_renamed);
    g_test_add_func("/selecting/problems-name-rooms", test_problems_name_rooms);
    return g_test_run();
}
