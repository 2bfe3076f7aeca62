/* The picture under the plan: moving it, scaling it, and remembering it. */
#include "editor/document/tracing_file.h"
#include "editor/tests/support/workbench.h"
#include "editor/tools/trace_tool.h"
#include "formats/map/limits.h"

/* The picture covers (0, 100) to (400, 300). */
static Workbench *trace_picture(const char *path) {
    Workbench *bench = workbench_new(fixture_two_rooms());
    tracing_set_picture(document_tracing(bench->document), path, image_new(20, 10),
                        (Box2){{0, 0}, {400, 400}});
    toolbox_take_up(bench->toolbox, &trace_tool);
    return bench;
}

static void assert_covers(const Workbench *bench, Vec2 low, Vec2 high) {
    Box2 bounds = tracing_bounds(document_tracing(bench->document));
    g_assert_cmpfloat(vec2_distance(bounds.low, low) + vec2_distance(bounds.high, high), <, 1e-9);
}

static void test_scales_about_the_first_point(void) {
    g_autoptr(Workbench) bench = trace_picture("plan.png");
    assert_covers(bench, (Vec2){0, 100}, (Vec2){400, 300});
    workbench_click(bench, 100, 200);
    workbench_click(bench, 130, 240);
    workbench_type(bench, "100");
    g_assert_no_error(bench->refusal);
    assert_covers(bench, (Vec2){-100, 0}, (Vec2){700, 400});
    workbench_click(bench, -100, 0);
    workbench_click(bench, 700, 0);
    workbench_type(bench, "8m");
    assert_covers(bench, (Vec2){-100, 0}, (Vec2){8 * UNITS_PER_METRE - 100, 4 * UNITS_PER_METRE});
}

static void test_impossible_scale_is_refused(void) {
    static const struct {
        double second_x;
        const char *length;
    } cases[] = {{200, "0"}, {200, "99999999"}, {100, "64"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Workbench) bench = trace_picture("plan.png");
        workbench_click(bench, 100, 200);
        workbench_click(bench, cases[i].second_x, 200);
        workbench_type(bench, cases[i].length);
        g_assert_nonnull(bench->refusal);
        assert_covers(bench, (Vec2){0, 100}, (Vec2){400, 300});
    }
}

static void test_drag_moves_it_unless_cancelled(void) {
    g_autoptr(Workbench) bench = trace_picture("plan.png");
    workbench_pull(bench, (Vec2){50, 150}, (Vec2){83, 140});
    assert_covers(bench, (Vec2){33, 90}, (Vec2){433, 290});
    workbench_hold(bench, (Vec2){50, 150}, (Vec2){250, 250});
    toolbox_key(bench->toolbox, TOOL_KEY_CANCEL, NULL);
    assert_covers(bench, (Vec2){33, 90}, (Vec2){433, 290});
}

static void test_is_remembered_for_each_map(void) {
    static const char picture[] = "/plans/ 100% caf\xe9\n.png";
    g_autoptr(Scratch) scratch = scratch_new();
    const char *folder = scratch_path(scratch, "pictures");
    g_autoptr(Workbench) bench = trace_picture(picture);
    Tracing *tracing = document_tracing(bench->document);
    tracing->width = 1000.0 / 3;
    tracing->opacity = 0.25;
    g_assert_true(tracing_remember(tracing, folder, "/maps/house.3dm", NULL));
    Tracing recalled = {0};
    g_assert_null(tracing_recall(&recalled, folder, "/other/house.3dm"));
    g_autofree char *path = tracing_recall(&recalled, folder, "/maps/house.3dm");
    g_assert_cmpstr(path, ==, picture);
    g_assert_true(vec2_equal(recalled.corner, (Vec2){0, 300}));
    g_assert_cmpfloat(recalled.width, ==, 1000.0 / 3);
    g_assert_cmpfloat(recalled.opacity, ==, 0.25);
    g_assert_true(recalled.is_shown);
    tracing_set_picture(tracing, NULL, NULL, BOX2_EMPTY);
    g_assert_true(tracing_remember(tracing, folder, "/maps/house.3dm", NULL));
    g_assert_null(tracing_recall(&recalled, folder, "/maps/house.3dm"));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/tracing/scales-about-the-first-point", test_scales_about_the_first_point);
    g_test_add_func("/tracing/impossible-scale-is-refused", test_impossible_scale_is_refused);
    g_test_add_func("/tracing/drag-moves-it-unless-cancelled", test_drag_moves_it_unless_cancelled);
    g_test_add_func("/tracing/is-remembered-for-each-map", test_is_remembered_for_each_map);
    return g_test_run();
}
