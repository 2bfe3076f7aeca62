/* What the player sees as it moves. */
#include "engine/tests/motion/play.h"

#include "engine/view/game_view.h"

static const DrawOptions small = {
    .width = 96, .height = 64, .fov_degrees = 100, .texturing = TEXTURING_EXACT};

static int count_differences(const Frame *a, const Frame *b) {
    int count = 0;
    for (int y = 0; y < a->height; y++)
        for (int x = 0; x < a->width; x++)
            count += a->pixels[y * a->stride + x] != b->pixels[y * b->stride + x];
    return count;
}

/* Each frame must be that of the same room with no portal across it. One step ends on the portal.
 */
static void test_creep_through_a_portal_along_a_wall(void) {
    GameView *painters[] = {game_view_new(1, NULL), game_view_new(1, NULL)};
    Vec3 start = {255.75, 16, 41.3};
    for (int yaw = 7; yaw < 360; yaw += 45) {
        g_autoptr(Game) cut = play_start(TWO_ROOMS(""), "a", start);
        g_autoptr(Game) whole =
            play_start("'sectors':{'a':{" BOX(0, 0, 512, 128, 0, 128) "}}", "a", start);
        Game *games[] = {cut, whole};
        for (int step = 0; step < 32; step++) {
            const Frame *frames[2];
            for (int i = 0; i < 2; i++) {
                game_fly(games[i], (Vec3){1.0 / 64, 1.0 / 64, 0});
                game_turn(games[i], (CameraAngles){.yaw = yaw});
                frames[i] = game_view_draw(painters[i], games[i], &small).frame;
                game_turn(games[i], (CameraAngles){.yaw = -yaw});
            }
            g_assert_cmpint(count_differences(frames[0], frames[1]), <=, 3);
        }
        ASSERT_EYE(cut, "b", 256.25, 16, 41.3);
    }
    game_view_free(painters[0]);
    game_view_free(painters[1]);
}

static void assert_whole_frames(Game *game) {
    GameView *game_view = game_view_new(1, NULL);
    DrawOptions live = small;
    live.is_live = true;
    for (int view = 0; view < 8; view++) {
        RenderStatistics drawn = game_view_draw(game_view, game, &live).statistics;
        g_assert_cmpuint(drawn.pixels_written, ==, small.width * small.height);
        game_turn(game, (CameraAngles){.yaw = 45});
    }
    game_view_free(game_view);
}

static void test_eye_on_a_portal_or_on_a_point_of_a_wall(void) {
    g_autoptr(Game) on_portal = play_start(LOOP(""), "a", (Vec3){256, 64, 64});
    assert_whole_frames(on_portal);
    g_autoptr(Game) on_point =
        play_start("'sectors':{'a':{'outline':[[0,0],[64,0],[128,0],[128,128],[0,128]],"
                   "'floor':[{'z':0}],'ceiling':[{'z':128}]}}",
                   "a", (Vec3){64, 0, 64});
    assert_whole_frames(on_point);
    game_fly(on_point, (Vec3){20, 20, 0});
    ASSERT_EYE(on_point, "a", 84, 0, 64);
}

/* The body is larger than the cell, so it reaches into copies of it on every side. */
static void test_lattice_of_looping_portals(void) {
    g_autoptr(Game) game = play_start(
        "'sectors':{'a':{" BOX(
            0, 0, 24, 24, 0, 24) "}},'portals':{"
                                 "'x':{" WARP("a", "wall:1", "a", "wall:3") "},'y':{" WARP(
                                     "a", "wall:0", "a", "wall:2") "},"
                                                                   "'z':{" WARP("a", "floor:0", "a",
                                                                                "ceiling:0") "}}",
        "a", (Vec3){12, 12, 12});
    game_fly(game, (Vec3){241, 482, 723});
    ASSERT_EYE(game, "a", 13, 10, 15);
    assert_whole_frames(game);
}

static int count_body_pixels(Game *game) {
    GameView *painters[] = {game_view_new(1, NULL), game_view_new(1, NULL)};
    DrawOptions live = small;
    live.is_live = true;
    int count = count_differences(game_view_draw(painters[0], game, &live).frame,
                                  game_view_draw(painters[1], game, &small).frame);
    game_view_free(painters[0]);
    game_view_free(painters[1]);
    return count;
}

static void test_body_shows_in_a_mirror_through_a_portal(void) {
    g_autoptr(Game) game = play_start(TWO_ROOMS(""), "a", (Vec3){240, 64, 41});
    play_change(game, "{'sectors':{'b':{" BOX(256, 0, 290, 128, 0, 128) "}}}");
    g_assert_cmpint(count_body_pixels(game), ==, 0);
    play_change(game, "{'portals':{'m':{'kind':'mirror','from':{'sector':'b','face':'wall:1'}}}}");
    g_assert_cmpint(count_body_pixels(game), >, 50);
    assert_whole_frames(game);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/views/creep-through-a-portal-along-a-wall",
                    test_creep_through_a_portal_along_a_wall);
    g_test_add_func("/views/eye-on-a-portal-or-on-a-point-of-a-wall",
                    test_eye_on_a_portal_or_on_a_point_of_a_wall);
    g_test_add_func("/views/lattice-of-looping-portals", test_lattice_of_looping_portals);
    g_test_add_func("/views/body-shows-in-a-mirror-through-a-portal",
                    test_body_shows_in_a_mirror_through_a_portal);
    return g_test_run();
}
