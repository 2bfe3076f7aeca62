/* Maps that would stall the collider. Work is counted, not timed. */
#include "engine/tests/motion/play.h"

#include "engine/motion/nearby.h"
#include "engine/soak/invariants.h"
#include "sample-maps/scenes/heavy.h"

enum { MOST_WORK_A_TICK = 6 * NEARBY_BUDGET };

static bool is_in_an_object(const Player *player) {
    const GPtrArray *bodies = player->cell->bodies;
    for (guint i = 0; bodies && i < bodies->len; i++) {
        const Body *body = bodies->pdata[i];
        if (!body->object->motion && solid_depth(body->solid, player->centre) > 1e-6)
            return true;
    }
    return false;
}

/* Runs ahead, and returns the mean work of a tick. */
static guint64 run(Game *game, int ticks) {
    guint64 before = game_work(game);
    for (int tick = 0; tick < ticks; tick++) {
        game_advance(game, &(Controls){.forward = 1, .run = true}, TICK_SECONDS);
        g_assert_true(player_is_in_sector(game_player(game)));
        g_assert_false(is_in_an_object(game_player(game)));
    }
    return (game_work(game) - before) / (guint)ticks;
}

static void test_heavy_scenes(void) {
    Map *maps[] = {scene_cubeloop(3), scene_thinloop(3), scene_pile(700), scene_round(60)};
    for (gsize i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autoptr(Game) game = game_new(maps[i]);
        g_assert_cmpuint(run(game, 90), <, MOST_WORK_A_TICK);
        game_set_flying(game, true);
        g_assert_cmpuint(run(game, 30), <, MOST_WORK_A_TICK);
    }
}

#define THIN_LOOP(more)                                                                            \
    "'sectors':{'a':{" BOX(0, 0, 0.05, 128, 0, 128) "}},'portals':{'p':{" WARP("a", "wall:1", "a", \
                                                                               "wall:3") more "}}"

static void test_a_thin_loop_keeps_its_floor_and_walls(void) {
    g_autoptr(Game) game = play_start(THIN_LOOP(""), "a", (Vec3){0.02, 64, 41});
    game_turn(game, (CameraAngles){.yaw = 45});
    g_assert_cmpuint(run(game, 60), <, MOST_WORK_A_TICK);
    ASSERT_NEAR(play_eye(game).at.y, 112);
    ASSERT_NEAR(play_eye(game).at.z, 41);
    g_assert_cmpfloat(game_player(game)->stride, >, 100);
}

static void test_a_scaling_loop(void) {
    g_autoptr(Game) game = play_start(THIN_LOOP(",'scale':1.001"), "a", (Vec3){0.02, 64, 41});
    g_assert_cmpuint(run(game, 60), <, MOST_WORK_A_TICK);
}

static Object *add_block(Map *map, int number, Box3 box) {
    g_autofree char *id = g_strdup_printf("o%05d", number);
    g_autoptr(Object) object = record_new(TABLE_OBJECTS, id);
    const Vec2 corners[] = {{box.low.x, box.low.y},
                            {box.high.x, box.low.y},
                            {box.high.x, box.high.y},
                            {box.low.x, box.high.y}};
    object->sector = g_strdup("a");
    object->shape = shape_new_prism(corners, 4, box.low.z, box.high.z);
    map_put(map, object);
    return object;
}

#define HALL "'sectors':{'a':{" BOX(0, 0, 4096, 4096, 0, 256) "}}"

/* The last object is a thin wall, which a rug of thousands of others would crowd out. */
static void test_never_through_what_is_left_out(void) {
    Map *map = fixture_map(HALL);
    for (int i = 0; i < 3000; i++)
        add_block(map, i, (Box3){{100, 0, 0}, {300, 200, 1}});
    add_block(map, 3000, (Box3){{160, 0, 0}, {160.5, 200, 200}});
    g_autoptr(Game) game = game_new(map);
    play_place(game, "a", (Vec3){80, 100, 41}, 0);
    g_assert_cmpuint(run(game, 60), <, MOST_WORK_A_TICK);
    g_assert_cmpfloat(play_eye(game).at.x, >, 140);
    g_assert_cmpfloat(play_eye(game).at.x, <=, 160);
    game_turn(game, (CameraAngles){.yaw = 180});
    run(game, 60);
    g_assert_cmpfloat(play_eye(game).at.x, <, 100);
}

/* Blocks spread over the hall, out of the way of a player at its west wall. */
static Game *start_among_movers(int count, Trigger trigger, Vec3 way) {
    Map *map = fixture_map(HALL);
    for (int i = 0; i < count; i++) {
        Vec3 corner = {100 + i % 97 * 10, 10 + 4000.0 * i / count, 0};
        Object *object = add_block(map, i, (Box3){corner, vec3_add(corner, (Vec3){8, 8, 8})});
        object->motion = motion_new();
        object->motion->trigger = trigger;
        object->motion->reach = LIMIT_REACH;
        object->motion->path = (Path){g_memdup2(&way, sizeof way), 1};
    }
    Game *game = game_new(map);
    play_place(game, "a", (Vec3){20, 1000, 41}, 90);
    return game;
}

static void test_far_movers_cost_nothing(void) {
    g_autoptr(Game) few = start_among_movers(300, TRIGGER_ALWAYS, (Vec3){3000, 0, 0});
    g_autoptr(Game) many = start_among_movers(3000, TRIGGER_ALWAYS, (Vec3){3000, 0, 0});
    g_assert_cmpuint(run(many, 120), ==, run(few, 120));
}

static void test_every_trigger_in_reach_fires(void) {
    g_autoptr(Game) game = start_among_movers(5000, TRIGGER_NEAR, (Vec3){0, 0, 32});
    g_assert_cmpuint(run(game, 120), <, NEARBY_BUDGET);
    Snapshot snapshot = game_snapshot(game, false);
    for (guint i = 0; i < 5000; i++)
        ASSERT_NEAR(world_pose(snapshot.world, space_body_at(game_space(game), i)).origin.z, 32);
}

static void test_a_mover_from_afar_still_pushes(void) {
    g_autoptr(Game) game =
        play_start(HALL ",'objects':{'o':{'sector':'a'," BOX(
                       0, 0, 32, 200, 0, 100) ",'motion':{'path':"
                                              "[[2000,0,0]],'speed':400,'stay':true}}}",
                   "a", (Vec3){1500, 100, 41});
    play_wait(game, 6);
    ASSERT_EYE(game, "a", 2048, 100, 41);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/budgets/heavy-scenes", test_heavy_scenes);
    g_test_add_func("/budgets/a-thin-loop-keeps-its-floor-and-walls",
                    test_a_thin_loop_keeps_its_floor_and_walls);
    g_test_add_func("/budgets/a-scaling-loop", test_a_scaling_loop);
    g_test_add_func("/budgets/never-through-what-is-left-out", test_never_through_what_is_left_out);
    g_test_add_func("/budgets/far-movers-cost-nothing", test_far_movers_cost_nothing);
    g_test_add_func("/budgets/every-trigger-in-reach-fires", test_every_trigger_in_reach_fires);
    g_test_add_func("/budgets/a-mover-from-afar-still-pushes", test_a_mover_from_afar_still_pushes);
    return g_test_run();
}
