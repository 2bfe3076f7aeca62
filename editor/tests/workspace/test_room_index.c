#include "editor/tests/support/controls.h"
#include "editor/workspace/room_index.h"

static void assert_finds(RoomIndex *index, const char *query, const char *names) {
    const GPtrArray *entries = room_index_search(index, query);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(found, "%s;", ((const RoomEntry *)entries->pdata[i])->item.id);
    g_assert_cmpstr(found->str, ==, names);
}

static void test_it_follows_edits_and_undo(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    g_autoptr(Inspector) inspector = inspector_new(bench->document);
    g_autoptr(RoomIndex) index = room_index_new(bench->document);
    assert_finds(index, "", "hall;porch;");
    workbench_select(bench, ITEM_SECTOR, "hall", 0);
    control_set(bench, inspector, "Room name", .text = "Зал 10");
    workbench_select(bench, ITEM_SECTOR, "porch", 0);
    control_set(bench, inspector, "Room name", .text = "Зал 2");
    assert_finds(index, "зАЛ", "Зал 2;Зал 10;");
    assert_finds(index, "10 за", "Зал 10;");
    document_undo(bench->document);
    assert_finds(index, "p", "porch;");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/room-index/it-follows-edits-and-undo", test_it_follows_edits_and_undo);
    return g_test_run();
}
