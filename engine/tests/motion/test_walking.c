#include "engine/tests/motion/play.h"

#include "engine/soak/invariants.h"

static const Vec3 start = {64, 64, 41};

static Game *start_before(const char *far_room) {
    Game *game = play_start(TWO_ROOMS(""), "a", start);
    g_autofree char *change = g_strdup_printf("{'sectors':{'b':{%s}}}", far_room);
    play_change(game, change);
    return game;
}

static void assert_walk_ends(const char *far_room, double x, double eye_height) {
    g_autoptr(Game) game = start_before(far_room);
    play_walk(game, 4);
    ASSERT_EYE(game, x > 256 ? "b" : "a", x, 64, eye_height);
}

static void test_climbs_24_and_no_more(void) {
    assert_walk_ends(BOX(256, 0, 512, 128, 24, 128), 496, 65);
    assert_walk_ends(BOX(256, 0, 512, 128, 24.1, 128), 240, 41);
    assert_walk_ends(BOX(256, 0, 512, 128, -100, 128), 496, -59);
}

static void test_needs_56_by_32(void) {
    assert_walk_ends(BOX(256, 48, 512, 80, 0, 56), 496, 41);
    assert_walk_ends(BOX(256, 0, 512, 128, 0, 55.9), 240, 41);
    assert_walk_ends(BOX(256, 0, 512, 128, 16, 70), 240, 41);
    assert_walk_ends(BOX(256, 49, 512, 79, 0, 128), 256 - sqrt(16 * 16 - 15 * 15), 41);
}

static void test_steps_over_the_sill_of_a_thin_wall(void) {
    g_autoptr(Game) game =
        play_start(TWO_ROOMS(",'window':[[-32,20],[32,20],[32,76],[-32,76]]"), "a", start);
    play_walk(game, 4);
    ASSERT_EYE(game, "b", 496, 64, 41);
    g_autoptr(Game) low =
        play_start(TWO_ROOMS(",'window':[[-32,20],[32,20],[32,70],[-32,70]]"), "a", start);
    play_walk(low, 4);
    ASSERT_EYE(low, "a", 240, 64, 41);
}

#define RAMP(slope, z)                                                                             \
    "'outline':[[256,0],[320,0],[320,128],[256,128]],'ceiling':[{'z':400}],"                       \
    "'floor':[{'slope':[" #slope ",0],'z':" #z "}]"

static void test_walks_up_45_degrees_and_slides_off_more(void) {
    assert_walk_ends(RAMP(1, -256), 304, 64 + 41 - 1.0 / 32);
    g_autoptr(Game) game = start_before(RAMP(2, -512));
    game_advance(game, &(Controls){.forward = 1, .jump = true}, 6);
    play_wait(game, 3);
    ASSERT_NEAR(play_eye(game).at.z, 41);
}

static void test_crouches_under_and_stays_down(void) {
    g_autoptr(Game) game = start_before(BOX(256, 0, 512, 128, 0, 32));
    game_advance(game, &(Controls){.forward = 1, .crouch = true}, 7);
    play_wait(game, 1);
    ASSERT_EYE(game, "b", 496, 64, 24);
    game_turn(game, (CameraAngles){.yaw = 180});
    play_walk(game, 7);
    ASSERT_EYE(game, "a", 16, 64, 41);
}

static void test_jumps_onto_a_ledge(void) {
    g_autoptr(Game) game = start_before(BOX(256, 0, 512, 128, 48, 160));
    game_advance(game, &(Controls){.forward = 1, .jump = true}, 3);
    play_walk(game, 2);
    ASSERT_EYE(game, "b", 496, 64, 89);
}

/* Sixteen steps, each 16 high and 32 deep, between two landings. */
static Game *start_on_stairs(void) {
    Game *game = play_start("'sectors':{'a':{" BOX(0, 0, 1000, 128, 0, 500) "}}", "a", start);
    for (int i = 0; i < 16; i++) {
        g_autofree char *change = g_strdup_printf(
            "{'objects':{'%d':{'sector':'a','outline':[[%d,0],[1000,0],[1000,128],[%d,128]],"
            "'floor':[{'z':%d}],'ceiling':[{'z':%d}]}}}",
            i, 200 + 32 * i, 200 + 32 * i, 16 * i, 16 * i + 16);
        play_change(game, change);
    }
    return game;
}

static void test_stairs_are_smooth_both_ways(void) {
    g_autoptr(Game) game = start_on_stairs();
    for (int way = 1; way >= -1; way -= 2) {
        game_advance(game, &(Controls){.forward = way}, 0.8);
        for (int tick = 0; tick < 4.5 * TICKS_PER_SECOND; tick++) {
            Vec3 before = play_eye(game).at;
            game_advance(game, &(Controls){.forward = way}, TICK_SECONDS);
            Vec3 moved = vec3_scale(vec3_subtract(play_eye(game).at, before), way);
            ASSERT_NEAR(moved.x, 160 * TICK_SECONDS);
            g_assert_cmpfloat(moved.z, >=, -0.001);
            g_assert_cmpfloat(moved.z, <, 1.5);
            g_assert_true(game_player(game)->is_grounded);
        }
        play_wait(game, 1);
        ASSERT_NEAR(play_eye(game).at.z, way > 0 ? 256 + 41 : 41);
    }
}

static void test_seams_do_not_catch(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(""), "a", (Vec3){20, 16, 41});
    Controls controls = {.forward = 0.6, .right = 0.8};
    game_advance(game, &controls, 1);
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        double before = play_eye(game).at.x;
        game_advance(game, &controls, TICK_SECONDS);
        ASSERT_EYE(game, before + 0.8 > 256 ? "b" : "a", before + 0.8, 16, 41);
    }
}

static void test_endless_fall_has_a_top_speed(void) {
    g_autoptr(Game) game =
        play_start("'sectors':{'a':{" BOX(0, 0, 128, 128, 0, 128) "}},'portals':{'p':{" WARP(
                       "a", "floor:0", "a", "ceiling:0") "}}",
                   "a", start);
    play_wait(game, 10);
    ASSERT_NEAR(game_player(game)->velocity.z, -1200);
    ASSERT_NEAR(play_eye(game).at.x, 64);
    ASSERT_NEAR(play_eye(game).forward.x, 1);
}

/* Frames at 173 a second fall between the ticks, and on both sides of the portal. */
static void test_no_jump_in_any_frame_through_a_scaling_portal(void) {
    g_autoptr(Game) game = play_start(LOOP(",'scale':0.5,'one_way':true"), "a", start);
    Controls controls = {.forward = 1};
    game_advance(game, &controls, 1);
    double last = NAN;
    for (int frame = 0; frame < 173; frame++) {
        game_advance(game, &controls, 1.0 / 173);
        Snapshot snapshot = game_snapshot(game, true);
        Camera eye = player_camera(&snapshot.player);
        double unfolded = eye.size < 1 ? 256 + eye.at.x / eye.size : eye.at.x;
        if (frame > 0)
            ASSERT_NEAR(unfolded - last, 160.0 / 173);
        ASSERT_NEAR(eye.at.z / eye.size, 41);
        last = unfolded;
    }
    ASSERT_NEAR(play_eye(game).size, 0.5);
}

static void test_falls_through_a_one_way_hatch_with_no_jump(void) {
    g_autoptr(Game) game = play_start(
        "'sectors':{'a':{" BOX(0, 0, 128, 128, 0, 128) "},'b':{" BOX(
            0, 0, 128, 128, -200, 0) "}},"
                                     "'portals':{'p':{'kind':'normal','one_way':true," ENDS(
                                         "a", "floor:0", "b", "ceiling:0") "}}",
        "a", start);
    for (int tick = 1; tick < 70; tick++) {
        play_wait(game, TICK_SECONDS);
        double height = 41 - 800 * TICK_SECONDS * TICK_SECONDS * tick * (tick + 1) / 2;
        ASSERT_EYE(game, height > 0 ? "a" : "b", 64, 64, height);
    }
}

static void test_rights_itself_smoothly(void) {
    g_autoptr(Game) game =
        play_start("'sectors':{'a':{" BOX(0, 0, 128, 128, 0, 128) "},'b':{" BOX(
                       0, 0, 400, 400, 0, 300) "}},"
                                               "'portals':{'p':{'one_way':true," WARP(
                                                   "a", "wall:1", "b", "ceiling:0") "}}",
                   "a", start);
    for (int tick = 0; tick < 240 && fabs(play_eye(game).up.z) > 0.5; tick++)
        game_advance(game, &(Controls){.forward = 1}, TICK_SECONDS);
    ASSERT_NEAR(play_eye(game).forward.z, -1);
    for (int tick = 0; tick < 240; tick++) {
        Vec3 before = play_eye(game).forward;
        play_wait(game, TICK_SECONDS);
        g_assert_cmpfloat(vec3_distance(before, play_eye(game).forward), <, 0.06);
    }
    ASSERT_NEAR(play_eye(game).up.z, 1);
    ASSERT_NEAR(play_eye(game).at.z, 41);
}

static void test_teleporter_fires_under_the_feet(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(",'solid':true"), "a", start);
    play_change(game, "{'markers':{'m':{'sector':'b','at':[300,64,0]}},'portals':{'t':{"
                      "'kind':'teleporter','from':{'sector':'a','face':'floor:0'},"
                      "'window':[[-4,-4],[4,-4],[4,4],[-4,4]],'to':{'marker':'m'}}}}");
    play_walk(game, 3);
    ASSERT_EYE(game, "b", 496, 64, 41);
}

static void test_jumps_under_a_hatch(void) {
    g_autoptr(Game) game =
        play_start("'sectors':{'a':{" BOX(0, 0, 128, 128, 0, 57) "},'b':{" BOX(
                       0, 0, 128, 128, 57,
                       200) "}},"
                            "'portals':{'p':{'kind':'normal','window':[[-20,-20],[20,-20],[20,20],["
                            "-20,20]]," ENDS("a", "ceiling:0", "b", "floor:0") "}}",
                   "a", start);
    bool has_looked_in = false;
    for (int tick = 0; tick < 2000; tick++) {
        game_turn(game, (CameraAngles){.yaw = 3});
        game_advance(game, &(Controls){.forward = tick > 30, .jump = true}, TICK_SECONDS);
        Snapshot snapshot = game_snapshot(game, false);
        g_assert_true(player_is_in_sector(&snapshot.player));
        g_assert_true(player_is_clear(snapshot.world, &snapshot.player));
        has_looked_in |= play_eye(game).at.z > 57;
    }
    g_assert_true(has_looked_in);
}

static void test_comes_to_rest_in_a_sharp_corner(void) {
    for (int flies = 0; flies < 2; flies++) {
        g_autoptr(Game) game = play_start("'sectors':{'a':{'outline':[[0,0],[2000,64],[0,128]],"
                                          "'floor':[{'z':0}],'ceiling':[{'z':128}]}}",
                                          "a", (Vec3){64, 40, 41});
        game_set_flying(game, flies);
        Controls controls = {.forward = 1, .right = 0.3, .run = true};
        game_advance(game, &controls, 10);
        Vec3 rest = play_eye(game).at;
        g_assert_cmpfloat_with_epsilon(rest.x, 2000 - 16 * hypot(2000, 64) / 64, 0.3);
        for (int tick = 0; tick < 100; tick++) {
            game_advance(game, &controls, TICK_SECONDS);
            ASSERT_EYE(game, "a", rest.x, rest.y, 41);
        }
        game_advance(game, &(Controls){.forward = -1}, 1);
        g_assert_cmpfloat(play_eye(game).at.x, <, rest.x - 100);
    }
}

static void test_gets_out_of_what_it_is_put_in(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(""), "a", (Vec3){64, 2, 41});
    play_wait(game, 1);
    ASSERT_EYE(game, "a", 64, 16, 41);
    play_change(game, "{'objects':{'o':{'sector':'a'," BOX(50, 0, 100, 60, 0, 128) "}}}");
    play_wait(game, 1);
    ASSERT_EYE(game, "a", 34, 16, 41);
}

static void test_play_does_not_depend_on_the_frame_rate(void) {
    g_autoptr(Game) at_once = start_on_stairs();
    g_autoptr(Game) in_frames = start_on_stairs();
    Controls controls = {.forward = 1, .right = 0.2, .jump = true};
    game_advance(at_once, &controls, 3);
    for (int frame = 0; frame < 3 * 77; frame++)
        game_advance(in_frames, &controls, 1.0 / 77);
    g_assert_cmpfloat(vec3_distance(play_eye(at_once).at, play_eye(in_frames).at), ==, 0);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/walking/climbs-24-and-no-more", test_climbs_24_and_no_more);
    g_test_add_func("/walking/needs-56-by-32", test_needs_56_by_32);
    g_test_add_func("/walking/steps-over-the-sill-of-a-thin-wall",
                    test_steps_over_the_sill_of_a_thin_wall);
    g_test_add_func("/walking/walks-up-45-degrees-and-slides-off-more",
                    test_walks_up_45_degrees_and_slides_off_more);
    g_test_add_func("/walking/crouches-under-and-stays-down", test_crouches_under_and_stays_down);
    g_test_add_func("/walking/jumps-onto-a-ledge", test_jumps_onto_a_ledge);
    g_test_add_func("/walking/stairs-are-smooth-both-ways", test_stairs_are_smooth_both_ways);
    g_test_add_func("/walking/seams-do-not-catch", test_seams_do_not_catch);
    g_test_add_func("/walking/endless-fall-has-a-top-speed", test_endless_fall_has_a_top_speed);
    g_test_add_func("/walking/no-jump-in-any-frame-through-a-scaling-portal",
                    test_no_jump_in_any_frame_through_a_scaling_portal);
    g_test_add_func("/walking/falls-through-a-one-way-hatch-with-no-jump",
                    test_falls_through_a_one_way_hatch_with_no_jump);
    g_test_add_func("/walking/rights-itself-smoothly", test_rights_itself_smoothly);
    g_test_add_func("/walking/teleporter-fires-under-the-feet",
                    test_teleporter_fires_under_the_feet);
    g_test_add_func("/walking/jumps-under-a-hatch", test_jumps_under_a_hatch);
    g_test_add_func("/walking/comes-to-rest-in-a-sharp-corner",
                    test_comes_to_rest_in_a_sharp_corner);
    g_test_add_func("/walking/gets-out-of-what-it-is-put-in", test_gets_out_of_what_it_is_put_in);
    g_test_add_func("/walking/play-does-not-depend-on-the-frame-rate",
                    test_play_does_not_depend_on_the_frame_rate);
    return g_test_run();
}
