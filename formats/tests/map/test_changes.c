#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/map/draft.h"
#include "formats/map/verify.h"
#include "formats/tests/support/fixtures.h"

#define EDIT                                                                                       \
    "{'title':'New','start':null,'palette':['#102030'],'portals':{'door':null},'markers':{"        \
    "'exit':{'sector':'porch','at':[300,100,16]},'spawn':{'sector':'porch','at':[320,128,16]}}}"

static void assert_json(const Change *change, const char *quoted) {
    g_autoptr(GString) text = g_string_new(NULL);
    change_append_json(text, change);
    g_autofree char *expected = fixture_requote(quoted);
    g_assert_cmpstr(text->str, ==, expected);
}

static void assert_text(const Map *map, const char *expected) {
    g_autofree char *text = fixture_map_text(map);
    g_assert_cmpstr(text, ==, expected);
}

/* Takes the list over. */
static void assert_ids(GPtrArray *records, const char *expected) {
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < records->len; i++)
        g_string_append_printf(ids, "%s%s", i ? " " : "", ((Record *)records->pdata[i])->id);
    g_assert_cmpstr(ids->str, ==, expected);
    g_ptr_array_unref(records);
}

static void test_the_inverse_undoes_and_its_inverse_redoes(void) {
    g_autoptr(Map) map = fixture_two_rooms();
    g_autofree char *before = fixture_map_text(map);
    g_autoptr(Change) change = fixture_change(EDIT);
    g_autoptr(Change) undo = map_apply(map, change);
    g_assert_null(map_portal(map, "door"));
    g_assert_null(map_start(map));
    g_assert_cmpstr(map_title(map), ==, "New");
    g_autoptr(Change) redo = map_apply(map, undo);
    assert_text(map, before);
    assert_json(redo, EDIT);
}

static void test_the_inverse_leaves_out_what_did_not_differ(void) {
    g_autoptr(Map) map = fixture_two_rooms();
    g_autoptr(Change) change =
        fixture_change("{'start':'spawn','title':null,'sectors':{'none':null},"
                       "'markers':{'spawn':{'sector':'hall','at':[64,128,-0.0],'yaw':0}}}");
    g_autoptr(Change) undo = map_apply(map, change);
    g_assert_true(change_is_empty(undo));
}

static void test_the_later_of_two_changes_wins(void) {
    g_autoptr(Change) change = fixture_change(EDIT);
    g_autoptr(Change) later =
        fixture_change("{'start':'s','palette':null,'markers':{'spawn':null,'exit':null}}");
    change_append(change, later);
    assert_json(change, "{'title':'New','start':'s','palette':null,'portals':{'door':null},"
                        "'markers':{'exit':null,'spawn':null}}");
}

static void test_bad_changes_are_refused(void) {
    static const char *const rows[][2] = {
        {"[]", "a change must be an object*"},
        {"{'sectors':{'a':null,'a':null}}", "line 1, column *: the key 'a' is repeated"},
        {"{'sectors':{},'sectors':{}}", "line 1, column *: the key 'sectors' is repeated"},
        {"{'title':null,\n'title':null}", "line 2, column *: the key 'title' is repeated"},
        {"{'markers':{'m':{'at':[0,0]}}}", "markers['m'].at: expected a list of three numbers"},
        {"{'version':1}", "unknown key 'version'*"},
        {"{} {}", "line 1, column 4: expected nothing after*"}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autofree char *text = fixture_requote(rows[i][0]), *pattern = fixture_requote(rows[i][1]);
        g_autoptr(GError) error = NULL;
        g_assert_null(change_parse(text, strlen(text), &error));
        g_assert_true(g_pattern_match_simple(pattern, error->message));
    }
}

static void test_the_palette_stays_while_there_is_a_texture(void) {
    g_autoptr(Map) map =
        map_load(ENFILADE_SOURCE_DIR "/formats/tests/fuzz/inputs/3dm/every-key.3dm", NULL);
    g_autoptr(Change) change = fixture_change("{'palette':null}");
    g_assert_false(change_verify(change, map, NULL));
    change_remove(change, TABLE_TEXTURES, "tile");
    g_assert_true(change_verify(change, map, NULL));
}

static void test_indexes_follow_changes_and_copies_do_not(void) {
    g_autoptr(Map) map = fixture_two_rooms();
    Box2 porch = {{260, 64}, {384, 192}};
    assert_ids(map_list_dependents(map, TABLE_SECTORS, "porch"), "door");
    assert_ids(map_list_in_box(map, TABLE_MARKERS, porch), "");
    g_autoptr(Map) copy = map_copy(map);
    g_autoptr(Change) change = fixture_change(EDIT);
    change_free(map_apply(map, change));
    assert_ids(map_list(map, TABLE_MARKERS), "exit spawn");
    assert_ids(map_list_dependents(map, TABLE_SECTORS, "porch"), "exit spawn");
    assert_ids(map_list_dependents(map, TABLE_SECTORS, "hall"), "");
    assert_ids(map_list_in_box(map, TABLE_MARKERS, porch), "exit spawn");
    assert_ids(map_list_dependents(copy, TABLE_SECTORS, "hall"), "door spawn");
}

static void test_a_draft_sees_its_steps_and_leaves_the_map_alone(void) {
    g_autoptr(Map) map = fixture_two_rooms();
    g_autofree char *before = fixture_map_text(map);
    g_autoptr(Draft) draft = draft_new(map, NULL);
    g_autofree char *id = draft_new_id(draft, TABLE_SECTORS, "hall");
    g_autoptr(Sector) passing = record_copy(map_sector(map, "hall"), id);
    draft_put(draft, passing);
    draft_remove(draft, TABLE_PORTALS, "door");
    assert_ids(map_list(draft_map(draft), TABLE_SECTORS), "hall hall-1 porch");
    draft_remove(draft, TABLE_SECTORS, id);
    g_autoptr(Change) change = draft_finish(draft);
    assert_json(change, "{'portals':{'door':null}}");
    assert_text(map, before);
    draft_set_start(draft, "elsewhere");
    g_clear_pointer(&draft, draft_free);
    assert_text(map, before);
}

static void test_two_branches_choose_different_ids(void) {
    g_autoptr(Map) map = map_new();
    g_autoptr(GRand) ours = g_rand_new_with_seed(1), theirs = g_rand_new_with_seed(2);
    g_autoptr(Draft) one = draft_new(map, ours), other = draft_new(map, theirs);
    g_autofree char *first = draft_new_id(one, TABLE_SECTORS, "room");
    g_autofree char *second = draft_new_id(other, TABLE_SECTORS, "room");
    g_assert_true(g_str_has_prefix(first, "room-") && id_is_valid(first));
    g_assert_cmpstr(first, !=, second);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/changes/the-inverse-undoes-and-its-inverse-redoes",
                    test_the_inverse_undoes_and_its_inverse_redoes);
    g_test_add_func("/changes/the-inverse-leaves-out-what-did-not-differ",
                    test_the_inverse_leaves_out_what_did_not_differ);
    g_test_add_func("/changes/the-later-of-two-changes-wins", test_the_later_of_two_changes_wins);
    g_test_add_func("/changes/bad-changes-are-refused", test_bad_changes_are_refused);
    g_test_add_func("/changes/the-palette-stays-while-there-is-a-texture",
                    test_the_palette_stays_while_there_is_a_texture);
    g_test_add_func("/changes/indexes-follow-changes-and-copies-do-not",
                    test_indexes_follow_changes_and_copies_do_not);
    g_test_add_func("/changes/a-draft-sees-its-steps-and-leaves-the-map-alone",
                    test_a_draft_sees_its_steps_and_leaves_the_map_alone);
    g_test_add_func("/changes/two-branches-choose-different-ids",
                    test_two_branches_choose_different_ids);
    return g_test_run();
}
