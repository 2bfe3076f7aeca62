#include "engine/tests/motion/play.h"

/* A room, and east of it another with that floor and ceiling. */
static Game *start(const char *player, double floor, double ceiling) {
    g_autofree char *members =
        g_strdup_printf("'player':{%s},'start':'m','markers':{'m':{'sector':'a','at':[128,64,0]}},"
                        "'sectors':{'a':{" BOX(0, 0, 256, 128, 0,
                                               512) "},'b':{"
                                                    "'outline':[[256,0],[512,0],[512,128],[256,128]"
                                                    "],'floor':[{'z':%g}],'ceiling':[{'z':%g}]}},"
                                                    "'portals':{'p':{" EASTWARD("a", "b") "}}",
                        player, floor, ceiling);
    return game_new(fixture_map(members));
}

static void test_radius_eye_and_step(void) {
    static const struct {
        const char *player;
        double floor, x, z;
    } cases[] = {
        {"'radius':4,'eye':20", 24, 508, 44},
        {"'radius':40,'eye':56", 25, 216, 56},
        {"'step':8", 8, 496, 49},
        {"'step':8", 9, 240, 41},
        {"'step':48", 48, 496, 89},
        {"'step':48", 49, 240, 41},
        {"'step':0", 1, 240, 41},
        {"'height':8,'eye':6,'step':3,'radius':1", 3, 511, 9},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = start(cases[i].player, cases[i].floor, 512);
        play_walk(game, 4);
        ASSERT_NEAR(play_eye(game).at.x, cases[i].x);
        ASSERT_NEAR(play_eye(game).at.z, cases[i].z);
    }
}

static void test_crouch_follows_the_height(void) {
    static const double heights[] = {28, 56, 112};
    for (gsize i = 0; i < 2 * G_N_ELEMENTS(heights); i++) {
        double height = heights[i / 2];
        g_autofree char *player = g_strdup_printf("'height':%g,'eye':20", height);
        g_autoptr(Game) game = start(player, 0, height * 4 / 7 - (double)(i % 2));
        play_walk(game, 2);
        ASSERT_EYE(game, "a", 240, 64, 20);
        game_advance(game, &(Controls){.forward = 1, .crouch = true}, 2);
        ASSERT_SECTOR(game, i % 2 ? "a" : "b");
    }
}

static double jump_rise(const char *player) {
    g_autoptr(Game) game = start(player, 0, 512);
    play_wait(game, 1);
    double rest = play_eye(game).at.z, top = rest;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        game_advance(game, &(Controls){.jump = tick == 0}, TICK_SECONDS);
        top = fmax(top, play_eye(game).at.z);
    }
    return top - rest;
}

static void test_jump_follows_the_height(void) {
    g_assert_cmpfloat_with_epsilon(jump_rise("'height':168") / jump_rise(""), 3, 0.1);
}

static void test_speed(void) {
    g_autoptr(Game) game = start("'speed':50", 0, 512);
    game_advance(game, &(Controls){.forward = 1}, 2);
    ASSERT_NEAR(game_player(game)->velocity.x, 50);
    game_advance(game, &(Controls){.forward = 1, .run = true}, 2);
    ASSERT_NEAR(game_player(game)->velocity.x, 100);
}

static void test_no_step_still_walks_up_a_slope(void) {
    g_autoptr(Game) game = play_start(
        "'player':{'step':0},'sectors':{'a':{'outline':[[0,0],[256,0],[256,128],[0,128]],"
        "'floor':[{'z':0},{'z':-50,'slope':[0.5,0]}],'ceiling':[{'z':256}]}}",
        "a", (Vec3){32, 64, 41});
    play_walk(game, 2);
    g_assert_cmpfloat(play_eye(game).at.x, >, 239);
}

/* The lintel is only a wall's edge, and is nearer over the centre than the knee is under it. */
static void test_crouched_jump_meets_a_thin_lintel(void) {
    g_autoptr(Game) game =
        play_start("'player':{'step':4}," TWO_ROOMS(",'window':[[-64,0],[64,0],[64,40],[-64,40]]"),
                   "a", (Vec3){200, 64, 41});
    Controls controls = {.forward = 1, .crouch = true};
    for (int tick = 0; tick < 200 && game_player(game)->centre.x < 250; tick++)
        game_advance(game, &controls, TICK_SECONDS);
    g_assert_cmpfloat(game_player(game)->centre.x, >=, 250);
    play_wait(game, 0.5);
    double top = 0;
    for (int tick = 0; tick < 60; tick++) {
        game_advance(game, &(Controls){.crouch = true, .jump = true}, TICK_SECONDS);
        const Player *player = game_player(game);
        top = fmax(top, player->centre.z - player->hull.centre + player->height);
    }
    ASSERT_NEAR(top, 40);
}

static void test_live_edit_keeps_the_feet(void) {
    g_autoptr(Game) game = start("", 0, 512);
    play_walk(game, 4);
    play_change(game, "{'player':{'radius':32,'height':120,'eye':100}}");
    ASSERT_EYE(game, "b", 496, 64, 100);
    play_wait(game, 1);
    ASSERT_EYE(game, "b", 480, 64, 100);
    play_change(game, "{'player':null}");
    play_wait(game, 1);
    ASSERT_EYE(game, "b", 480, 64, 41);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/player/radius-eye-and-step", test_radius_eye_and_step);
    g_test_add_func("/player/crouch-follows-the-height", test_crouch_follows_the_height);
    g_test_add_func("/player/jump-follows-the-height", test_jump_follows_the_height);
    g_test_add_func("/player/speed", test_speed);
    g_test_add_func("/player/no-step-still-walks-up-a-slope", test_no_step_still_walks_up_a_slope);
    g_test_add_func("/player/crouched-jump-meets-a-thin-lintel",
                    test_crouched_jump_meets_a_thin_lintel);
    g_test_add_func("/player/live-edit-keeps-the-feet", test_live_edit_keeps_the_feet);
    return g_test_run();
}
