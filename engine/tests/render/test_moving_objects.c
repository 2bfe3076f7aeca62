/* Where a mover shows as it goes. */
#include "engine/tests/render/support/shots.h"
#include "formats/tests/support/fixtures.h"

#define BOX(x0, y0, x1, y1, z1, texture)                                                           \
    "'outline':[[" #x0 "," #y0 "],[" #x1 "," #y0 "],[" #x1 "," #y1 "],[" #x0 "," #y1 "]],"         \
    "'floor':[{'z':0}], 'ceiling':[{'z':" #z1 "}], 'walls':[" texture "," texture "," texture      \
    "," texture "]"

#define GREY "{'texture':'grey'}"

/* Two rooms with a doorway at the south end of their wall. A red crate in the west one goes east
 * to the wall, south, through the doorway and north again. */
static World *two_rooms_with_a_crate(void) {
    return world_with_plain_textures("'sectors':{'west':{" BOX(
        0, 0, 256, 256, 128,
        GREY) "},"
              " 'east':{" BOX(256, 0, 512, 256, 128,
                              GREY) "}},"
                                    "'portals':{'door':{'kind':'normal', "
                                    "'from':{'sector':'west','face':'wall:1'},"
                                    " 'to':{'sector':'east','face':'wall:3'}, "
                                    "'window':[[64,0],[128,0],[128,96],[64,96]]}},"
                                    "'objects':{'crate':{'sector':'west'," BOX(
                                        96, 176, 160, 208, 64,
                                        "{'texture':'red'}") ","
                                                             " 'motion':{'path':[[120,0,0],[120,-"
                                                             "160,0],[256,-160,0],[256,0,0]]}}}");
}

static void place_crate(World *world, double turn_degrees, Vec3 shift) {
    Transform pose = transform_turn_and_shift((Vec2){128, 192}, turn_degrees, shift);
    world_set_pose(world, space_body(world_space(world), "crate"), &pose);
}

static void test_wall_cuts_a_mover_off(void) {
    g_autoptr(World) world = two_rooms_with_a_crate();
    Shot from_the_east = {"east", {480, 192, 32}, .angles = {.yaw = 180}};
    place_crate(world, 0, (Vec3){120, 0, 0});
    g_assert_cmphex(shot_probe(world, from_the_east), ==, PLAIN_GREY);
    place_crate(world, 0, (Vec3){256, 0, 0});
    g_assert_cmphex(shot_probe(world, from_the_east), ==, PLAIN_RED);
}

static void test_sky_does_not_turn_with_a_mover(void) {
    g_autoptr(World) world = two_rooms_with_a_crate();
    g_autoptr(Change) change = fixture_change("{'objects':{'crate':{'sector':'west'," BOX(
        96, 160, 160, 224, 64, "{'texture':'ramp','sky':true}") ", 'motion':{'spin':10}}}}");
    world_apply(world, change);
    Shot shot = {"west", {32, 192, 32}, .angles = {.yaw = 5}};
    Colour at_rest = shot_probe(world, shot);
    place_crate(world, 90, (Vec3){0});
    g_assert_cmphex(shot_probe(world, shot), ==, at_rest);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/movers/wall-cuts-a-mover-off", test_wall_cuts_a_mover_off);
    g_test_add_func("/movers/sky-does-not-turn-with-a-mover", test_sky_does_not_turn_with_a_mover);
    return g_test_run();
}
