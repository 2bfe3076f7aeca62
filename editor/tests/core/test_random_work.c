/* Seeded work with every tool. The workbench asserts that undoing it gives the first bytes back. */
#include "editor/edit/divide.h"
#include "editor/edit/guard.h"
#include "editor/tests/support/workbench.h"
#include "formats/map/difference.h"

enum { STEPS_A_ROUND = 20 };

typedef struct Worker {
    GRand *random;
    Workbench *bench;
    int tried, refused;
} Worker;

static const Sector *choose_sector(Worker *worker) {
    g_autoptr(GPtrArray) sectors = map_list(worker->bench->map, TABLE_SECTORS);
    return sectors->len > 0 ? sectors->pdata[g_rand_int_range(worker->random, 0, (int)sectors->len)]
                            : NULL;
}

/* Often on a corner or a wall, where the hard cases are. */
static Vec2 choose_point(Worker *worker) {
    GRand *random = worker->random;
    const Sector *sector = choose_sector(worker);
    int choice = g_rand_int_range(random, 0, 5);
    if (!sector || choice >= 3) {
        return (Vec2){g_rand_int_range(random, -128, 512), g_rand_int_range(random, -128, 384)};
    }
    const Outline *outline = &sector->shape.outline;
    int corner = g_rand_int_range(random, 0, outline->count);
    return choice == 2 ? outline_centre(outline)
                       : vec2_between(outline->items[corner], outline_point(outline, corner + 1),
                                      choice / 2.0);
}

static void click(Worker *worker, Vec2 point) {
    workbench_click(worker->bench, point.x, point.y);
    g_autoptr(GArray) overlay = toolbox_overlay(worker->bench->toolbox);
    g_assert_nonnull(toolbox_hint(worker->bench->toolbox));
}

static void take_tool(Worker *worker, const Tool *tool) {
    GRand *random = worker->random;
    Toolbox *toolbox = worker->bench->toolbox;
    workbench_use(worker->bench, tool->name, g_rand_int_range(random, 0, MAX(tool->mode_count, 1)));
    for (int i = 0; i < tool->option_count; i++) {
        const ToolOption *option = &tool->options[i];
        double value = option->initial + option->step * g_rand_int_range(random, -6, 3);
        toolbox->context.options[i] = option->kind == OPTION_SWITCH
                                          ? g_rand_boolean(random)
                                          : CLAMP(value, option->least, option->most);
    }
}

static void click_on(Worker *worker, const Tool *tool) {
    Workbench *bench = worker->bench;
    take_tool(worker, tool);
    Vec2 first = choose_point(worker);
    click(worker, first);
    for (int i = 0; i < 4 && toolbox_is_busy(bench->toolbox) && !bench->refusal; i++) {
        Vec2 point =
            vec2_between(first, choose_point(worker), g_rand_boolean(worker->random) ? 1 : 0.4);
        click(worker, i == 3 ? first : point);
    }
}

static void shape(Worker *worker) {
    static const char *const NAMES[] = {"draw", "rectangle", "rectangle", "circle",
                                        "wall", "stairs",    "slope",     "storey"};
    toolbox_choose(worker->bench->toolbox,
                   NAMES[g_rand_int_range(worker->random, 0, G_N_ELEMENTS(NAMES))]);
    click_on(worker, worker->bench->toolbox->tool);
}

static void drag(Worker *worker) {
    Vec2 from = choose_point(worker);
    workbench_use(worker->bench, "select", 0);
    workbench_drag(worker->bench, from, vec2_between(from, choose_point(worker), 0.3));
}

static void merge(Worker *worker) {
    Workbench *bench = worker->bench;
    g_autoptr(Selection) rooms = selection_new();
    for (int i = 0; i < 2 && choose_sector(worker); i++) {
        selection_add(rooms, item_of_room(choose_sector(worker)));
    }
    guint errors = guard_count_errors(bench->document);
    g_autoptr(Draft) draft = document_draft(bench->document);
    g_autoptr(Selection) merged = edit_merge_rooms(draft, rooms, &bench->refusal);
    if (merged && document_try(bench->document, draft, &bench->refusal)) {
        guard_keep(bench->document, errors, "Merge", &bench->refusal);
    }
}

static void use_any_tool(Worker *worker) {
    int count = 0;
    while (toolbox_tools()[count]) {
        count++;
    }
    click_on(worker, toolbox_tools()[g_rand_int_range(worker->random, 0, count)]);
}

static void take_step(Worker *worker) {
    static const struct {
        void (*run)(Worker *worker);
        bool keeps_sound;
    } WORKS[] = {
        {shape, true}, {shape, true}, {shape, true},         {drag, true},
        {drag, true},  {merge, true}, {use_any_tool, false},
    };
    Workbench *bench = worker->bench;
    int choice = g_rand_int_range(worker->random, 0, G_N_ELEMENTS(WORKS));
    g_autoptr(Map) before = map_copy(bench->map);
    g_clear_error(&bench->refusal);
    WORKS[choice].run(worker);
    toolbox_reset(bench->toolbox);
    worker->tried++;
    if (bench->refusal) {
        worker->refused++;
        g_test_message("%s: %s", WORKS[choice].run == merge ? "merge" : bench->toolbox->tool->name,
                       bench->refusal->message);
        g_assert_cmpstr(bench->refusal->message, !=, "");
        g_autoptr(Change) change = map_difference(before, bench->map);
        g_assert_true(change_is_empty(change));
    }
    while (!WORKS[choice].keeps_sound && workbench_first_error(bench)) {
        document_undo(bench->document);
    }
    assert_sound(bench);
}

static void test_random_work_keeps_the_map_sound_and_undoes(void) {
    Worker worker = {0};
    for (int round = 0; round < (g_test_thorough() ? 3000 : 150); round++) {
        g_random_set_seed(round); /* for the ids */
        g_autoptr(GRand) random = g_rand_new_with_seed(round);
        g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
        bench->toolbox->context.grid.snaps = round % 3 > 0;
        worker.random = random;
        worker.bench = bench;
        for (int step = 0; step < STEPS_A_ROUND; step++) {
            take_step(&worker);
        }
    }
    g_test_message("%d operations, %d refused", worker.tried, worker.refused);
    g_assert_cmpint(worker.refused, <, worker.tried / 2);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random-work/random-work-keeps-the-map-sound-and-undoes",
                    test_random_work_keeps_the_map_sound_and_undoes);
    return g_test_run();
}
