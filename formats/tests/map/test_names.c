#include "formats/map/draft.h"
#include "formats/map/names.h"
#include "formats/tests/support/fixtures.h"

#define SQUARE "'outline':[[0,0],[64,0],[64,64],[0,64]],'floor':[{'z':0}],'ceiling':[{'z':64}]"
#define END(sector, face) "{'sector':'" sector "','face':'" face "'}"

static Map *make_map(void) {
    return fixture_map(
        "'sectors':{'sector-k3x9q2':{" SQUARE ",'room':'room-3-bcdfgh'},"
        "'sector-zzxx22':{" SQUARE ",'room':'hall'},'shed':{" SQUARE "},"
        "'nook':{" SQUARE ",'room':'hall'}},"
        "'portals':{'link-b2b2b2':{'kind':'normal','from':" END(
            "sector-k3x9q2",
            "wall:1") ",'to':" END("nook", "wall:3") "},"
                                                     "'normal-c4c4c4':{'kind':'mirror','from':" END(
                                                         "shed",
                                                         "wall:0") "}},"
                                                                   "'lights':{'light-m5m5m5':{'"
                                                                   "sector':'sector-k3x9q2','at':["
                                                                   "8,8,8],'radius':64}},"
                                                                   "'markers':{'gate':{'sector':'"
                                                                   "shed','at':[8,8,0]}}");
}

static void assert_text(char *text, const char *expected) {
    g_assert_cmpstr(text, ==, expected);
    g_free(text);
}

static void test_chosen_names_are_shown_as_they_are(void) {
    static const char *const NAMES[] = {"hall",      "blue-room", "arch-2",
                                        "sector 17", "-bcdfgh",   "room-garden",
                                        "Küche",     "a-bcdfg",   "x"};
    for (gsize i = 0; i < G_N_ELEMENTS(NAMES); i++)
        assert_text(room_name(NAMES[i]), NAMES[i]);
}

static void test_random_endings_are_never_shown(void) {
    assert_text(room_name("room-3-k3x9q2"), "Room 3");
    assert_text(room_name("great-hall-12-k3x9q2"), "Great hall 12");
    g_autofree char *old = room_name("sector-z425fk");
    g_assert_true(g_regex_match_simple("^Room [1-9][0-9][0-9]$", old, 0, 0));
    g_autofree char *other = room_name("sector-z425fm");
    g_assert_cmpstr(old, !=, other);
}

static void test_records_read_as_people_say_them(void) {
    g_autoptr(Map) map = make_map();
    assert_text(record_mention(map, map_light(map, "light-m5m5m5")), "the light in Room 3");
    assert_text(record_mention(map, map_portal(map, "link-b2b2b2")),
                "the doorway from Room 3 to \"hall\"");
    assert_text(record_mention(map, map_marker(map, "gate")), "marker \"gate\"");
    assert_text(record_name(map_portal(map, "normal-c4c4c4")), "Mirror");
    assert_text(sector_mention(map, "sector-k3x9q2"), "Room 3");
    assert_text(sector_mention(map, "sector-zzxx22"), "room \"hall\"");
    assert_text(sector_mention(map, "nook"), "sector \"nook\" of \"hall\"");
    assert_text(sector_mention(map, "shed"), "sector \"shed\"");
    assert_text(sector_mention(map, "gone"), "sector \"gone\"");
    assert_text(room_find_by_name(map, "Room 3"), "room-3-bcdfgh");
}

static void test_new_rooms_count_on_and_differ_between_branches(void) {
    static const char *const CASES[][2] = {{"room", "Room 4"},
                                           {"room-3", "Room 5"},
                                           {"sector", "Room 6"},
                                           {"stairs", "Stairs 1"},
                                           {"hall", "Hall 2"}};
    g_autoptr(Map) map = make_map();
    g_autoptr(GRand) ids = g_rand_new_with_seed(1);
    g_autoptr(Draft) ours = draft_new(map, ids);
    g_autoptr(Draft) theirs = draft_new(map, ids);
    for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *our_room = draft_new_room_name(ours, CASES[i][0]);
        g_autofree char *their_room = draft_new_room_name(theirs, CASES[i][0]);
        assert_text(room_name(our_room), CASES[i][1]);
        g_assert_cmpstr(our_room, !=, their_room);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/names/chosen-names-are-shown-as-they-are",
                    test_chosen_names_are_shown_as_they_are);
    g_test_add_func("/names/random-endings-are-never-shown", test_random_endings_are_never_shown);
    g_test_add_func("/names/records-read-as-people-say-them", test_records_read_as_people_say_them);
    g_test_add_func("/names/new-rooms-count-on-and-differ-between-branches",
                    test_new_rooms_count_on_and_differ_between_branches);
    return g_test_run();
}
