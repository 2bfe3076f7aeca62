/* The fixes that are applied with no decision lose nothing. */
#include "formats/check/check.h"
#include "formats/map/texture.h"
#include "formats/tests/support/fixtures.h"

#define CAPS "'floor':[{'z':0}],'ceiling':[{'z':128}]"
#define SECTOR(id, points, more) "'" id "':{'outline':[" points "]," CAPS more "}"
#define WEST(more) SECTOR("west", "[0,0],[128,0],[128,128],[0,128]", more)
#define EAST(more) SECTOR("east", "[128,0],[256,0],[256,128],[128,128]", more)
#define MIRROR(id, face, more)                                                                     \
    "'" id "':{'kind':'mirror','from':{'sector':'a','face':'" face "'}" more "}"
#define DOOR(from, to, more) "'door':{'kind':'normal','from':" from ",'to':" to more "}"
#define END(sector, face) "{'sector':'" sector "','face':'" face "'}"
#define SPIKED "[0,0],[128,0],[128,64],[200,64],[128,64],[128,128],[0,128]"
#define BENT "[0,0],[128,0],[128,64],[64,64],[64,128],[0,128]"

static Map *fix_all(Map *map) {
    g_autoptr(Draft) draft = draft_new(map, NULL);
    g_ptr_array_unref(check_fix_all(draft));
    return map_copy(draft_map(draft));
}

static GPtrArray *list_problems(const Map *map) {
    g_autoptr(Map) copy = map_copy(map);
    g_autoptr(Space) space = space_new(copy);
    return check_space(space);
}

static const Problem *find_problem(const GPtrArray *problems, const char *code) {
    for (guint i = 0; i < problems->len; i++)
        if (g_str_equal(((const Problem *)problems->pdata[i])->code, code))
            return problems->pdata[i];
    g_error("no %s", code);
}

static void test_lossy_fixes_wait_for_a_decision(void) {
    static const char *const cases[][3] = {
        {"degenerate", "Merge Points",
         "'sectors':{" SECTOR("a", "[0,0],[128,0],[128,0],[128,128]",
                              "") "},"
                                  "'portals':{" MIRROR("m", "wall:1", "") "}"},
        {"self-intersecting", "Split",
         "'sectors':{" SECTOR("a", SPIKED, "") "},'portals':{" MIRROR("m", "wall:2", "") "}"},
        {"self-intersecting", "Split",
         "'sectors':{" SECTOR("a", SPIKED, ",'walls':[{},{},{'sky':true},{},{},{},{}]") "}"},
        {"not-convex", "Split",
         "'sectors':{" SECTOR("a", BENT,
                              "") "},"
                                  "'portals':{" MIRROR("m", "floor:0",
                                                       ",'window':[[900,0],[950,0],[950,50]]") "}"},
        {"not-touching", "Rejoin",
         "'sectors':{" WEST("") "," EAST("") "," SECTOR(
             "far", "[900,0],[999,0],[999,99]",
             "") "},"
                 "'portals':{" DOOR(END("west", "wall:1"), END("far", "wall:2"), "") "}"},
        {"unlinked", "Link",
         "'sectors':{" WEST(",'room':'r','walls':[{},{'sky':true},{},{}]") "," EAST(
             ",'room':'r'") "}"},
        {"overlapping-openings", "Remove",
         "'sectors':{" SECTOR("a", "[0,0],[128,0],[0,128]", "") "},'portals':{" MIRROR(
             "m", "wall:0", "") "," MIRROR("n", "wall:0", ",'properties':{'a':1}") "}"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Map) map = fixture_map(cases[i][2]);
        g_autoptr(Map) mended = fix_all(map);
        g_autofree char *before = fixture_map_text(map), *after = fixture_map_text(mended);
        g_assert_cmpstr(after, ==, before);
        g_autoptr(GPtrArray) problems = list_problems(map);
        const Problem *problem = find_problem(problems, cases[i][0]);
        g_assert_cmpstr(problem->fix_label, ==, cases[i][1]);
        g_assert_false(problem->fix_is_safe);
        g_autoptr(Draft) draft = draft_new(map, NULL);
        g_assert_true(problem_fix(problem, draft, NULL));
    }
}

static void test_two_bent_neighbours_are_split_and_keep_their_door(void) {
    g_autoptr(Map) map = fixture_map(
        "'sectors':{" SECTOR("a", BENT, ",'properties':{'use':'hall'},'light':77") "," SECTOR(
            "b", "[0,0],[0,-128],[64,-128],[64,-64],[128,-64],[128,0]",
            "") "},'portals':{" DOOR(END("a", "wall:0"), END("b", "wall:5"),
                                     ",'properties':{'key':'red'}") "}");
    g_autoptr(Map) mended = fix_all(map);
    g_assert_cmpuint(map_count(mended, TABLE_SECTORS), ==, 4);
    g_assert_nonnull(strstr(map_portal(mended, "door")->record.properties, "red"));
    g_autoptr(GPtrArray) pieces = map_list_room(mended, map_sector(mended, "a")->room);
    g_assert_cmpuint(pieces->len, ==, 2);
    for (guint i = 0; i < pieces->len; i++) {
        const Sector *piece = pieces->pdata[i];
        g_assert_nonnull(strstr(piece->record.properties, "hall"));
        g_assert_cmpfloat(piece->light, ==, 77);
    }
}

static void test_one_of_three_copies_of_a_portal_stays(void) {
    g_autoptr(Map) map =
        fixture_map("'sectors':{" SECTOR("a", "[0,0],[128,0],[0,128]", "") "},'portals':{" MIRROR(
            "m", "wall:0", "") "," MIRROR("n", "wall:0", "") "," MIRROR("o", "wall:0", "") "}");
    g_autoptr(Map) mended = fix_all(map);
    g_assert_cmpuint(map_count(mended, TABLE_PORTALS), ==, 1);
}

static void test_like_textures_merge_only_on_request(void) {
    g_autoptr(Map) map = fixture_map("'palette':['#000000']");
    g_autoptr(IndexedImage) image = indexed_image_new(2, 2);
    g_autoptr(Texture) first = texture_new("a", image, map_palette(map), NULL);
    g_autoptr(Texture) same = record_copy(first, "c");
    g_autoptr(Texture) richer = record_copy(first, "b");
    record_set_text(&richer->source, first->png);
    record_set_text(&richer->record.properties, "{\"by\":\"me\"}");
    map_put(map, first);
    map_put(map, same);
    map_put(map, richer);
    g_autoptr(Map) mended = fix_all(map);
    g_assert_cmpuint(map_count(mended, TABLE_TEXTURES), ==, 3);

    g_autoptr(GPtrArray) problems = list_problems(map);
    g_autoptr(Draft) draft = draft_new(map, NULL);
    g_assert_true(problem_fix(find_problem(problems, "duplicate-texture"), draft, NULL));
    g_assert_null(map_texture(map, "b"));
    g_assert_true(record_equal(map_texture(map, "a"), richer));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/losses/decisions", test_lossy_fixes_wait_for_a_decision);
    g_test_add_func("/losses/bent-neighbours",
                    test_two_bent_neighbours_are_split_and_keep_their_door);
    g_test_add_func("/losses/copies", test_one_of_three_copies_of_a_portal_stays);
    g_test_add_func("/losses/textures", test_like_textures_merge_only_on_request);
    return g_test_run();
}
