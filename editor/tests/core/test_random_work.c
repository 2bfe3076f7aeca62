/* Seeded work of every kind. The workbench asserts that undoing it gives the first bytes back. */
#include "editor/edit/clip.h"
#include "editor/edit/delete.h"
#include "editor/edit/divide.h"
#include "editor/edit/guard.h"
#include "editor/edit/transform.h"
#include "editor/tests/support/knobs.h"
#include "editor/tools/place_tool.h"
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
    const Tool *tool = toolbox_tools()[g_rand_int_range(worker->random, 0, count)];
    if (g_rand_int_range(worker->random, 0, 3) > 0) {
        click_on(worker, tool);
        return;
    }
    take_tool(worker, tool);
    Vec2 from = choose_point(worker);
    workbench_pull(worker->bench, from, choose_point(worker));
}

/* Any record but a texture, or any sector's room or first wall. */
static void select_something(Worker *worker) {
    g_autoptr(GPtrArray) records =
        map_list(worker->bench->map, g_rand_int_range(worker->random, 0, TABLE_TEXTURES));
    const Record *record =
        records->len > 0 ? records->pdata[g_rand_int_range(worker->random, 0, (int)records->len)]
                         : (const void *)choose_sector(worker);
    Item item = record ? item_of_record(record->table, record->id) : ITEM_NONE;
    int choice = item.kind == ITEM_SECTOR ? g_rand_int_range(worker->random, 0, 4) : 0;
    item = choice == 0   ? item
           : choice == 1 ? (Item){ITEM_WALL, item.id, 0}
                         : item_of_room((const Sector *)record);
    document_select(worker->bench->document, selection_new_of(item));
}

static Vec2 choose_flat_point(Worker *worker, Box2 box) {
    return (Vec2){box.low.x + box2_size(box).x * g_rand_int_range(worker->random, 0, 7) / 6,
                  box.low.y + box2_size(box).y * g_rand_int_range(worker->random, 0, 7) / 6};
}

static void work_on_a_face(Worker *worker) {
    Workbench *bench = worker->bench;
    g_autoptr(FaceTool) tool = face_tool_new(bench->document, &bench->toolbox->context.grid);
    select_something(worker);
    facing_follow(&tool->facing, bench->document, choose_point(worker));
    Flat flat = facing_flat(&tool->facing, bench->map);
    if (flat.sector) {
        Vec2 from = choose_flat_point(worker, flat_bounds(&flat));
        Vec2 to =
            g_rand_boolean(worker->random) ? from : choose_flat_point(worker, flat_bounds(&flat));
        int mode = g_rand_int_range(worker->random, -3, FACE_MODE_COUNT);
        workbench_use_face(bench, tool, MAX(mode, 0), from, to);
        g_autoptr(GArray) overlay = face_tool_overlay(tool);
        g_assert_nonnull(face_tool_hint(tool));
    }
}

static void arrange(Worker *worker) {
    Workbench *bench = worker->bench;
    select_something(worker);
    const Selection *selection = document_selection(bench->document);
    Vec2 point = choose_point(worker);
    int choice = g_rand_int_range(worker->random, 0, 5);
    Map *clip = choice == 0 ? clip_new(bench->map, selection, NULL) : NULL;
    if (clip) {
        place_tool_begin(bench->toolbox, clip, "Paste");
        click(worker, point);
        return;
    }
    g_autoptr(Draft) draft = document_draft(bench->document);
    if (choice == 1) {
        edit_delete(draft, selection);
    } else {
        edit_transform(draft, selection,
                       choice == 2
                           ? placement_turn(point, 15.0 * g_rand_int_range(worker->random, 1, 24))
                       : choice == 3 ? placement_scale(point, (Vec2){-1, 1})
                                     : placement_scale(point, (Vec2){1.5, 0.75}),
                       g_rand_boolean(worker->random));
    }
    document_commit(bench->document, draft, "Arrange", NULL, &bench->refusal);
}

static GArray *list_knobs(Inspector *inspector) {
    GArray *knobs = g_array_new(false, false, sizeof(Knob));
    inspector_refresh(inspector);
    for (const Section *const *section = inspector_sections(); *section; section++) {
        for (Knob knob = {*section, (*section)->settings, 0}; knob.setting->label; knob.setting++) {
            for (knob.part = 0; knob.part < setting_count_parts(knob.setting); knob.part++) {
                if (!knob.setting->tool &&
                    inspector_read(inspector, knob, &(Value){0}) != READING_ABSENT) {
                    g_array_append_val(knobs, knob);
                }
            }
        }
    }
    return knobs;
}

static void turn_a_knob(Worker *worker) {
    g_autoptr(Inspector) inspector = inspector_new(worker->bench->document);
    select_something(worker);
    g_autoptr(GArray) knobs = list_knobs(inspector);
    Knob knob = g_array_index(knobs, Knob, g_rand_int_range(worker->random, 0, (int)knobs->len));
    const Setting *setting = knob.setting;
    Value value = {0};
    inspector_read(inspector, knob, &value);
    value.number = setting->control == CONTROL_NUMBER
                       ? value.number + setting->step * g_rand_int_range(worker->random, -8, 8)
                       : value.number == 0;
    if (setting->least < setting->most) {
        value.number = CLAMP(value.number, setting->least, setting->most);
    }
    value.text = g_rand_boolean(worker->random) ? "hall" : NULL;
    if (setting->control == CONTROL_CHOICE) {
        g_autoptr(GArray) choices = inspector_list_choices(inspector, knob);
        if (choices->len == 0) {
            return;
        }
        value.text =
            g_array_index(choices, Choice, g_rand_int_range(worker->random, 0, (int)choices->len))
                .key;
    }
    inspector_enter(inspector, knob, value, &worker->bench->refusal);
}

static void take_step(Worker *worker) {
    static const struct {
        void (*run)(Worker *worker);
        bool keeps_sound;
    } WORKS[] = {
        {shape, true},         {shape, true},          {shape, true},         {drag, true},
        {drag, true},          {merge, true},          {use_any_tool, false}, {use_any_tool, false},
        {use_any_tool, false}, {work_on_a_face, true}, {arrange, false},      {turn_a_knob, false},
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
    for (int round = 0; round < (g_test_thorough() ? 3000 : 200); round++) {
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
