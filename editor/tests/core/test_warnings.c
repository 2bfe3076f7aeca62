#include "editor/edit/records/warnings.h"
#include "editor/edit/textures/new_map.h"
#include "editor/tests/support/workbench.h"
#include "formats/convert/convert.h"

static guint count_problems(const Workbench *bench) {
    g_autoptr(GPtrArray) problems = check_space(document_space(bench->document));
    return problems->len;
}

static void test_a_first_room_has_no_problem(void) {
    g_autoptr(Workbench) bench = workbench_new(map_new_stocked());
    workbench_draw_box(bench, 0, 0, 256, 256);
    g_assert_cmpuint(count_problems(bench), ==, 0);

    Palette greys = {.count = 64};
    for (int i = 0; i < greys.count; i++)
        greys.colours[i] = 0x040404 * (Colour)i;
    g_autoptr(Change) rebuilt =
        convert_files_into_map(bench->map, (const char *const[]){NULL},
                               &(ConvertOptions){.palette = &greys}, NULL, NULL, NULL);
    g_autoptr(Draft) draft = document_draft(bench->document);
    draft_apply(draft, rebuilt);
    g_assert_true(document_commit(bench->document, draft, "Rebuild", NULL, NULL));
    g_assert_cmpuint(count_problems(bench), ==, 0);
}

static void restore(Workbench *bench, Item item) {
    g_autoptr(Selection) items = selection_new_of(item);
    g_autoptr(Draft) draft = document_draft(bench->document);
    edit_restore_warnings(draft, items);
    g_assert_true(document_commit(bench->document, draft, "Restore", NULL, NULL));
}

static void test_silenced_warnings_can_be_restored(void) {
    g_autoptr(Workbench) bench = workbench_new(map_new_stocked());
    for (int i = 0; i < 3; i++)
        workbench_draw_box(bench, i * 512, 0, i * 512 + 256, 256);
    g_autoptr(GPtrArray) problems = check_space(document_space(bench->document));
    g_assert_cmpuint(problems->len, ==, 2);
    for (guint i = 0; i < problems->len; i++) {
        g_autoptr(Draft) draft = document_draft(bench->document);
        g_assert_true(problem_silence(problems->pdata[i], draft, NULL));
        g_assert_true(document_commit(bench->document, draft, "Mark", NULL, NULL));
    }
    g_assert_cmpuint(count_problems(bench), ==, 0);
    restore(bench, item_of_room(map_sector(bench->map, ((Problem *)problems->pdata[0])->id)));
    g_assert_cmpuint(count_problems(bench), ==, 1);
    restore(bench, ITEM_NONE);
    g_assert_cmpuint(count_problems(bench), ==, 2);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/warnings/a-first-room-has-no-problem", test_a_first_room_has_no_problem);
    g_test_add_func("/warnings/silenced-warnings-can-be-restored",
                    test_silenced_warnings_can_be_restored);
    return g_test_run();
}
