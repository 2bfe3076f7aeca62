#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/check/check.h"
#include "formats/map/difference.h"
#include "formats/tests/support/fixtures.h"

static void test_only_a_changed_player_needs_version_2(void) {
    g_autoptr(Map) plain = fixture_map("'player':{'radius':16,'fly':false}");
    g_autofree char *plain_text = fixture_map_text(plain);
    g_assert_cmpstr(plain_text, ==, "{\"format\": \"enfilade-3dm\", \"version\": 1}\n");
    g_autoptr(Map) map = fixture_map("'player':{'fly':true,'step':0,'radius':7.5}");
    g_autoptr(Map) copy = map_copy(map);
    g_autofree char *text = fixture_map_text(copy);
    g_assert_cmpstr(text, ==,
                    "{\"format\": \"enfilade-3dm\", \"version\": 2,\n\n"
                    "\"player\": {\"radius\":7.5,\"step\":0,\"fly\":true}}\n");
}

static void test_refusals(void) {
    static const char *const cases[][2] = {
        {"1,'player':{}", "player: this key needs \"version\": 2"},
        {"2,'player':{'height':40}", "player.eye: an eye at 41 is above the head"},
        {"2,'player':{'step':56}", "player.step: a player 56 tall climbs at most 55"},
        {"2,'player':{'radius':0}", "player.radius: past the limit"},
        {"2,'player':{'speed':-1}", "player.speed: past the limit"},
        {"2,'player':{'jump':9}", "unknown key \"jump\""},
        {"2,'player':null", "player: null is no value"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *quoted =
            g_strdup_printf("{'format':'enfilade-3dm','version':%s}", cases[i][0]);
        g_autofree char *text = fixture_requote(quoted);
        g_autoptr(GError) error = NULL;
        g_assert_null(map_parse(text, strlen(text), "m", &error));
        g_assert_nonnull(strstr(error->message, cases[i][1]));
    }
}

static Change *send_as_json(const Change *change) {
    g_autoptr(GString) text = g_string_new(NULL);
    change_append_json(text, change);
    return fixture_change(text->str);
}

static void test_changes_replace_it_whole(void) {
    g_autoptr(Map) map = fixture_map("'player':{'radius':8}");
    g_autoptr(Map) before = map_copy(map);
    g_autoptr(Change) change = fixture_change("{'player':{'speed':90}}");
    g_autoptr(Change) undo = map_apply(map, change);
    g_assert_cmpfloat(map_player(map)->radius, ==, PLAYER_RADIUS);
    g_autoptr(Change) difference = map_difference(before, map);
    g_assert_cmpfloat(difference->settings.player.speed, ==, 90);
    g_autoptr(Change) sent = send_as_json(undo);
    change_free(map_apply(map, sent));
    g_assert_true(player_settings_equal(map_player(map), map_player(before)));
    g_autoptr(Change) reset = fixture_change("{'player':null}");
    change_free(map_apply(map, reset));
    g_assert_cmpint(map_format_version(map), ==, 1);
}

static void test_checks_go_by_it(void) {
    /* The porch's door is 128 wide, 96 high and 16 over the hall's floor. */
    static const char *const cases[][2] = {
        {"{'player':{'height':96,'step':16}}", ""},
        {"{'player':{'height':97}}", "too-low"},
        {"{'player':{'step':15}}", "too-high"},
        {"{'player':{'radius':130}}", "no-room"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Map) map = fixture_two_rooms();
        g_autoptr(Change) change = fixture_change(cases[i][0]);
        change_free(map_apply(map, change));
        g_autoptr(Space) space = space_new(map);
        g_autoptr(GPtrArray) problems = check_space(space);
        g_assert_cmpstr(problems->len ? ((Problem *)problems->pdata[0])->code : "", ==,
                        cases[i][1]);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/player/only-a-changed-one-needs-version-2",
                    test_only_a_changed_player_needs_version_2);
    g_test_add_func("/player/refusals", test_refusals);
    g_test_add_func("/player/changes-replace-it-whole", test_changes_replace_it_whole);
    g_test_add_func("/player/checks-go-by-it", test_checks_go_by_it);
    return g_test_run();
}
