/* The monkey with no window, where the sanitizer can look for leaks. */
#include "editor/edit/reshape/delete_selection.h"
#include "editor/edit/reshape/transform.h"
#include "editor/edit/rooms/divide.h"
#include "editor/tests/support/monkey.h"
#include "editor/tools/place_tool.h"
#include "editor/tools/repeat_tool.h"
#include "formats/tests/support/fixtures.h"

enum { ROUNDS = 80, STEPS_A_ROUND = 50 };
enum { PASTE, REPEAT, DELETE, MERGE, TURN, FLIP, STRETCH, COMMAND_COUNT };

/* About any point and by any angle, which the window's commands seldom give. */
static void arrange(Monkey *monkey, G_GNUC_UNUSED void *data) {
    referee_begin(monkey->referee, "arrange", STEP_GUARDED);
    toolbox_reset(monkey->toolbox);
    const Selection *selection = document_selection(monkey->document);
    Vec2 point = monkey_choose_point(monkey);
    int command = monkey_choose(monkey, COMMAND_COUNT);
    g_autoptr(Draft) draft = document_draft(monkey->document);
    if (command == PASTE) {
        Map *clip = clip_new(draft_map(draft), selection, &monkey->refusal);
        if (clip)
            place_tool_begin(monkey->toolbox, clip, "Paste");
    } else if (command == REPEAT) {
        g_clear_pointer(&draft, draft_free);
        repeat_tool_begin(monkey->toolbox, &monkey->refusal);
        toolbox_choose_mode(monkey->toolbox, monkey_choose(monkey, 2));
        return;
    } else if (command == DELETE) {
        edit_delete(draft, selection);
    } else if (command == MERGE) {
        g_autoptr(Selection) merged = edit_merge_rooms(draft, selection, &monkey->refusal);
    } else {
        Placement placement =
            command == TURN
                ? placement_turn(point, 15.0 * monkey_choose(monkey, 24))
                : placement_scale(point, command == FLIP ? (Vec2){-1, 1} : (Vec2){1.5, 0.75});
        edit_transform(draft, selection, placement, monkey_one_in(monkey, 2));
    }
    if (!monkey->refusal)
        document_commit(monkey->document, draft, "Arrange", NULL, &monkey->refusal);
}

static void test_random_work_keeps_the_map_sound_and_undoes(void) {
    g_autoptr(Document) document = document_new(map_new(), NULL);
    g_autoptr(Toolbox) toolbox = toolbox_new(document);
    g_autoptr(Monkey) monkey = monkey_new(toolbox, arrange, NULL);
    for (guint32 round = 0; round < ROUNDS; round++) {
        document_replace(document, fixture_two_rooms(), NULL);
        monkey_play(monkey, round, STEPS_A_ROUND);
    }
    g_assert_cmpfloat(referee_report(monkey->referee), <, 0.25);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/random-work/random-work-keeps-the-map-sound-and-undoes",
                    test_random_work_keeps_the_map_sound_and_undoes);
    return g_test_run();
}
