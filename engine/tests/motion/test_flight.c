#include "engine/tests/motion/play.h"

static void fly(Game *game, double forward) {
    game_fly(game, (Vec3){forward, 0, 0});
}

static void test_slides_along_walls(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(""), "a", (Vec3){64, 32, 64});
    game_fly(game, (Vec3){300, 100, -100});
    ASSERT_EYE(game, "b", 364, 16, 16);
    fly(game, 1e15);
    ASSERT_EYE(game, "b", 496, 16, 16);
}

static void test_fits_only_an_opening_of_its_size(void) {
    g_autoptr(Game) wide = play_start(TWO_ROOMS(",'window':[[-16,48],[16,48],[16,80],[-16,80]]"),
                                      "a", (Vec3){64, 60, 66});
    fly(wide, 1000);
    ASSERT_SECTOR(wide, "b");
    g_autoptr(Game) narrow = play_start(TWO_ROOMS(",'window':[[-15,0],[15,0],[15,99],[-15,99]]"),
                                        "a", (Vec3){64, 64, 64});
    fly(narrow, 1000);
    ASSERT_EYE(narrow, "a", 256 - sqrt(16 * 16 - 15 * 15), 64, 64);
}

static void test_meets_walls_beyond_thin_sectors(void) {
    g_autoptr(Game) game =
        play_start("'sectors':{'a':{" BOX(0, 0, 64, 64, 0, 64) "},'b':{" BOX(
                       64, 0, 64.05, 64, 0,
                       64) "},"
                           "'c':{" BOX(64.05, 0, 70, 64, 0,
                                       64) "}},"
                                           "'portals':{'p':{" EASTWARD("a", "b") "},'q':{" EASTWARD(
                                               "b", "c") "}}",
                   "a", (Vec3){20, 32, 32});
    fly(game, 100);
    ASSERT_EYE(game, "a", 54, 32, 32);
}

static void test_ignores_an_overlapping_sector(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(""), "a", (Vec3){64, 64, 64});
    play_change(game, "{'sectors':{'c':{" BOX(100, 40, 300, 70, 50,
                                              70) "}},"
                                                  "'objects':{'o':{'sector':'c'," BOX(
                                                      120, 40, 140, 70, 50, 70) "}}}");
    fly(game, 300);
    ASSERT_EYE(game, "b", 364, 64, 64);
}

static void test_ending_on_a_portal_crosses_once(void) {
    g_autoptr(Game) game = play_start(LOOP(",'scale':2"), "a", (Vec3){200, 64, 24});
    fly(game, 56);
    fly(game, 0);
    game_fly(game, (Vec3){0, 1, 0});
    fly(game, 10);
    ASSERT_EYE(game, "a", 20, 62, 48);
    ASSERT_NEAR(play_eye(game).size, 2);
    fly(game, -10);
    fly(game, -10);
    ASSERT_EYE(game, "a", 246, 63, 24);
    ASSERT_NEAR(play_eye(game).size, 1);
}

static void test_one_way_arrival(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(",'one_way':true"), "a", (Vec3){200, 64, 64});
    fly(game, 60);
    ASSERT_EYE(game, "b", 260, 64, 64);
    game_fly(game, (Vec3){-50, 20, 0});
    ASSERT_EYE(game, "b", 260, 44, 64);
    fly(game, 100);
    fly(game, -200);
    ASSERT_EYE(game, "b", 272, 44, 64);
}

static void test_mirrors_and_glass_are_solid(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(",'solid':true"), "a", (Vec3){64, 64, 64});
    play_change(game, "{'portals':{'m':{'kind':'mirror','from':{'sector':'a','face':'wall:3'}}}}");
    fly(game, 500);
    ASSERT_EYE(game, "a", 240, 64, 64);
    fly(game, -500);
    ASSERT_EYE(game, "a", 16, 64, 64);
}

static void test_size_has_a_limit(void) {
    g_autoptr(Game) game = play_start(LOOP(",'scale':0.5"), "a", (Vec3){64, 64, 64});
    fly(game, 1e9);
    ASSERT_EYE(game, "a", 255.75, 64, 1);
    g_assert_cmpfloat_with_epsilon(play_eye(game).size, 1.0 / 64, 1e-9);
}

static void test_endless_loop_ends_in_the_right_place(void) {
    g_autoptr(Game) game = play_start(LOOP(""), "a", (Vec3){40, 64, 64});
    fly(game, 256e9 + 10);
    ASSERT_EYE(game, "a", 50, 64, 64);
}

static void test_teleporter_ends_the_move(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(""), "a", (Vec3){64, 64, 64});
    play_change(game, "{'markers':{'m':{'sector':'b','at':[500,10,0],'yaw':225}},'portals':{'t':{"
                      "'kind':'teleporter','from':{'sector':'a','face':'wall:3'},"
                      "'to':{'marker':'m'}}}}");
    game_turn(game, (CameraAngles){0, 10, 30});
    fly(game, -500);
    ASSERT_EYE(game, "b", 500, 10, 41);
    Camera eye = play_eye(game);
    ASSERT_NEAR(camera_angles(&eye).yaw, 225);
    ASSERT_NEAR(eye.up.z, 1);
}

static void test_objects_are_solid(void) {
    g_autoptr(Game) game =
        play_start(LOOP("") ",'objects':{'o':{'sector':'a'," BOX(-20, 0, 20, 128, 0, 128) "}}", "a",
                   (Vec3){128, 64, 64});
    fly(game, -500);
    ASSERT_EYE(game, "a", 36, 64, 64);
    /* The object is cut off where it meets the portal. */
    fly(game, 500);
    ASSERT_EYE(game, "a", 240, 64, 64);
}

static void test_follows_changes_to_its_sector(void) {
    g_autoptr(Game) game =
        play_start(TWO_ROOMS("") ",'start':'s','markers':{'s':{'sector':'b','at':[300,64,0]}}", "a",
                   (Vec3){64, 64, 64});
    fly(game, -100);
    play_change(game, "{'sectors':{'a':null,'new':{" BOX(-100, 0, 100, 128, 0, 128) "}}}");
    ASSERT_EYE(game, "new", 16, 64, 64);
    fly(game, -500);
    ASSERT_EYE(game, "new", -84, 64, 64);
    play_change(game, "{'sectors':{'new':null}}");
    ASSERT_EYE(game, "b", 300, 64, 41);
    play_change(game, "{'sectors':{'b':null}}");
    fly(game, 10);
    play_wait(game, 1);
    g_assert_null(play_eye(game).cell);
}

/* A ball that is partly in a teleporter rises to a door that fills the opening over it. */
static void test_object_over_a_teleporter_is_solid(void) {
    g_autoptr(Game) game =
        play_start(TWO_ROOMS(",'one_way':true,'window':[[-64,80],[64,80],[64,128],[-64,128]]"), "a",
                   (Vec3){246, 64, 30});
    play_change(game, "{'markers':{'m':{'sector':'b','at':[400,64,0]}},'portals':{'t':{'kind':"
                      "'teleporter','from':{'sector':'a','face':'wall:1'},'to':{'marker':'m'},"
                      "'window':[[-64,0],[64,0],[64,80],[-64,80]]}},"
                      "'objects':{'door':{'sector':'b'," BOX(256, 0, 272, 128, 0, 128) "}}}");
    game_fly(game, (Vec3){0, 0, 200});
    g_assert_cmpfloat(play_eye(game).at.x, <=, 240);
    ASSERT_NEAR(play_eye(game).at.z, 112);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/flight/slides-along-walls", test_slides_along_walls);
    g_test_add_func("/flight/fits-only-an-opening-of-its-size",
                    test_fits_only_an_opening_of_its_size);
    g_test_add_func("/flight/meets-walls-beyond-thin-sectors",
                    test_meets_walls_beyond_thin_sectors);
    g_test_add_func("/flight/ignores-an-overlapping-sector", test_ignores_an_overlapping_sector);
    g_test_add_func("/flight/ending-on-a-portal-crosses-once",
                    test_ending_on_a_portal_crosses_once);
    g_test_add_func("/flight/one-way-arrival", test_one_way_arrival);
    g_test_add_func("/flight/mirrors-and-glass-are-solid", test_mirrors_and_glass_are_solid);
    g_test_add_func("/flight/size-has-a-limit", test_size_has_a_limit);
    g_test_add_func("/flight/endless-loop-ends-in-the-right-place",
                    test_endless_loop_ends_in_the_right_place);
    g_test_add_func("/flight/teleporter-ends-the-move", test_teleporter_ends_the_move);
    g_test_add_func("/flight/objects-are-solid", test_objects_are_solid);
    g_test_add_func("/flight/follows-changes-to-its-sector", test_follows_changes_to_its_sector);
    g_test_add_func("/flight/object-over-a-teleporter", test_object_over_a_teleporter_is_solid);
    return g_test_run();
}
