#include "editor/tests/support/workbench.h"
#include "editor/workspace/selection_title.h"
#include "editor/workspace/step_subject.h"

static void assert_subject(const Workbench *bench, guint step, const char *expected) {
    const Change *change = history_step(document_history(bench->document), step)->change;
    g_autofree char *subject = step_subject(change, bench->map);
    g_assert_cmpstr(subject, ==, expected);
}

static void test_steps_are_named_whether_done_or_undone(void) {
    g_autoptr(Workbench) bench = workbench_new(map_new());
    workbench_draw_box(bench, 0, 0, 256, 256);
    workbench_draw_box(bench, 256, 0, 512, 256);
    workbench_use(bench, "light", 0);
    workbench_click(bench, 64, 64);
    workbench_drag(bench, (Vec2){256, 40}, (Vec2){288, 40});
    for (int undone = 0; undone < 4; undone++) {
        assert_subject(bench, 0, "Room 1");
        assert_subject(bench, 1, "Room 2");
        assert_subject(bench, 2, "Light");
        assert_subject(bench, 3, NULL);
        document_undo(bench->document);
    }
    for (int redone = 0; redone < 4; redone++)
        document_redo(bench->document);
}

static void assert_title(const Selection *selection, const Map *map, const char *expected) {
    g_autofree char *title = selection_title(selection, map);
    g_assert_cmpstr(title, ==, expected);
}

static void test_faces_are_headed_by_their_part(void) {
    g_autoptr(Map) map = fixture_two_rooms();
    g_autoptr(Selection) selection = selection_new();
    assert_title(selection, map, "Map");
    selection_add_face(selection, (RecordFace){&map_sector(map, "hall")->record, {FACE_FLOOR, 0}});
    assert_title(selection, map, "Floor of hall");
    selection_add_face(selection, (RecordFace){&map_sector(map, "porch")->record, {FACE_FLOOR, 0}});
    assert_title(selection, map, "2 Items");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/headings/steps-are-named-whether-done-or-undone",
                    test_steps_are_named_whether_done_or_undone);
    g_test_add_func("/headings/faces-are-headed-by-their-part",
                    test_faces_are_headed_by_their_part);
    return g_test_run();
}
