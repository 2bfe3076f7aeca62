/* The impossible house: a hut that holds a great hall, with a different trick behind each door. */
#include "editor/kit/build/styles.h"
#include "sample-maps/source/samples.h"

static const Gap door = {48, 80, 16, &style_marble, .arched = false};
static const Gap half_door = {48, 80, 8, &style_marble, .blind = true};
static const Gap window = {48, 64, 12, &style_painted, .arched = true};

/* Returns the far end of the hut's doorway. */
static Stance build_garden(Kit *kit) {
    ROOM(kit, "garden", &style_garden, BOX(-928, -288, 0, -288, 288, 96),
         .hole = BOX(-592, -48, 0, -512, 48, 96), .hole_style = &style_facade);
    fit_roof(kit, AT(-552, 0, 96, EAST), (Vec3){80, 96, 40}, "brick");
    kit_start(kit, AT(-768, 0, 0, EAST));
    fit_path(kit, AT(-928, 0, 0, EAST), 336, 48);
    fit_path(kit, AT(-680, 24, 0, NORTH), 264, 48);
    fit_signpost(kit, AT(-648, -76, 0, WEST - 20), "THE HUT\nIT IS BIGGER\nON THE INSIDE");
    fit_tree(kit, AT(-440, 170, 0, 20), 220);
    fit_tree(kit, AT(-400, -190, 0, 100), 180);
    fit_tree(kit, AT(-820, -190, 0, 200), 200);
    fit_bench(kit, AT(-288, 0, 0, WEST));
    fit_bench(kit, AT(-820, 288, 0, SOUTH));
    for (int side = -1; side <= 1; side += 2) {
        fit_potted_plant(kit, AT(-604, 42 * side));
        fit_cypress(kit, AT(-312, 64 * side), 150);
        fit_cypress(kit, AT(-680 + 52 * side, 266), 130);
        fit_bush(kit, AT(-540, 62 * side, 0, 30), 18);
    }
    fit_sun(kit, AT(-900, -260), 0.7);
    return kit_doorway(kit, AT(-592, 0, 0, WEST), half_door);
}

static Stance build_hall(Kit *kit) {
    ROOM(kit, "great-hall", &style_hall, BOX(0, -160, 0, 896, 160, 160),
         .vault = {VAULT_BARREL, 88});
    for (int side = -1; side <= 1; side += 2) {
        for (int bay = 0; bay < 2; bay++)
            fit_column(kit, AT(304 + 288 * bay, 144 * side), 160, "marble-red");
        for (int bay = 0; bay < 3; bay++) {
            fit_sconce(kit, AT(104 + 288 * bay, 160 * side, 72, -90 * side));
            fit_painting(kit, AT(160 + 288 * bay, 160 * side, 98, -90 * side), 68,
                         bay == 1 ? "landscape-dawn" : "landscape-noon");
        }
        kit_window(kit, AT(896, 96 * side, 40, WEST),
                   (Gap){48, 104, 12, &style_painted, .arched = true});
        fit_sofa(kit, AT(812, 76 * side, 0, -90 * side), 76, "linen-blue");
    }
    for (int bay = 0; bay < 3; bay++)
        fit_chandelier(kit, AT(160 + 288 * bay, 0, 124), 124);
    fit_fireplace(kit, AT(896, 0, 0, WEST));
    kit_mirror(kit, AT(896, 0, 48, WEST), (Gap){.width = 56, .height = 84});
    fit_rug(kit, AT(812, 0), 112, 88);
    return kit_doorway(kit, AT(0, 0, 0, EAST), half_door);
}

static Stance add_labelled_door(Kit *kit, Stance stance, Gap gap, const char *text) {
    fit_sign(kit, stance_shift(stance, 0, stance.yaw == SOUTH ? 68 : -68, 0, 0), text);
    return kit_doorway(kit, stance, gap);
}

static void build_looping_corridor(Kit *kit) {
    add_labelled_door(kit, AT(160, 160, 0, SOUTH), door,
                      "THE CORRIDOR\nIT HAS ONE DOOR\nAND NO END");
    ROOM(kit, "corridor", &style_red, BOX(-32, 176, 0, 352, 272, 112));
    kit_warp(kit,
             (Warp){"corridor-loop", .from = AT(352, 224, 0, WEST), .to = AT(-32, 224, 0, EAST)});
    fit_painting(kit, AT(160, 272, 44, SOUTH), 56, "landscape-dawn");
    fit_rug(kit, AT(160, 224), 96, 56);
    for (int side = -1; side <= 1; side += 2) {
        fit_sconce(kit, AT(160 + 72 * side, 272, 68, SOUTH));
        fit_pilaster(kit, AT(24, 224 + 48 * side, 0, -90 * side), 104, "marble");
    }
}

/* Three square rooms round one corner post, where there is space for four. */
static void build_three_corners(Kit *kit) {
    add_labelled_door(kit, AT(448, 160, 0, SOUTH), door,
                      "THREE CORNERS\nTHREE RIGHT ANGLES\nMAKE A FULL TURN");
    ROOM(kit, "red-room", &style_red, BOX(376, 176, 0, 520, 320, 112));
    ROOM(kit, "green-room", &style_green, BOX(536, 176, 0, 680, 320, 112));
    ROOM(kit, "blue-room", &style_blue, BOX(536, 336, 0, 680, 480, 112));
    kit_doorway(kit, AT(520, 264, 0, WEST), door);
    kit_doorway(kit, AT(592, 320, 0, SOUTH), door);
    Stance from = kit_doorway(kit, AT(536, 392, 0, EAST), half_door);
    Stance to = kit_doorway(kit, AT(464, 320, 0, SOUTH), half_door);
    kit_warp(kit, (Warp){"missing-corner", .from = from, .to = to});
    fit_fireplace(kit, AT(376, 248, 0, EAST));
    fit_painting(kit, AT(376, 248, 52, EAST), 52, "landscape-noon");
    fit_bookcase(kit, AT(680, 256, 0, WEST), 72, 76);
    fit_sofa(kit, AT(608, 178, 0, NORTH), 54, "linen-cream");
    fit_bed(kit, AT(648, 480, 0, SOUTH), 48, "linen-blue");
    kit_window(kit, AT(580, 480, 32, SOUTH), window);
    fit_pendant(kit, AT(448, 248, 84), 28);
    fit_pendant(kit, AT(608, 248, 84), 28);
    fit_pendant(kit, AT(608, 408, 84), 28);
}

/* It comes out, at a quarter of the size, as a mouse hole in a kitchen. */
static void build_shrinking_tunnel(Kit *kit) {
    add_labelled_door(kit, AT(736, 160, 0, SOUTH), door,
                      "THE TUNNEL\nMIND THE FURNITURE\nAT THE OTHER END");
    ROOM(kit, "tunnel", &style_cellar, BOX(704, 176, 0, 768, 520, 56),
         .vault = {VAULT_BARREL, 32, .runs_north = true});
    fit_pendant(kit, AT(736, 280, 70), 18);
    fit_pendant(kit, AT(736, 440, 70), 18);
    ROOM(kit, "kitchen", &style_kitchen, BOX(624, 560, 0, 848, 736, 96));
    Stance hole =
        kit_doorway(kit, AT(736, 560, 0, NORTH), (Gap){16, 22, 8, &style_timber, true, true});
    kit_warp(kit, (Warp){"mouse-hole", .from = AT(736, 520, 0, SOUTH), .to = hole, .scale = 0.25});
    fit_dining_table(kit, AT(744, 640, 0, 10), 2, "linen-red");
    fit_stove(kit, AT(696, 736, 0, SOUTH));
    fit_counter(kit, AT(780, 736, 0, SOUTH), 136);
    kit_window(kit, AT(780, 736, 36, SOUTH), (Gap){72, 48, 12, &style_painted, .arched = false});
    fit_bookcase(kit, AT(848, 630, 0, WEST), 64, 72);
    fit_fireplace(kit, AT(624, 640, 0, EAST));
    fit_pendant(kit, AT(744, 640, 64), 32);
    fit_sconce(kit, AT(780, 560, 56, NORTH));
}

/* Four flights round a core. The top of the last is the foot of the first. */
static void build_endless_stairs(Kit *kit) {
    const Style style = {NULL, "ashlar", NULL, NULL, "floorboards", "plaster", 140};
    add_labelled_door(kit, AT(160, -160, 0, NORTH), door,
                      "THE STAIRS\nKEEP CLIMBING TO COME\nBACK TO THE BOTTOM");
    for (int flight = 0; flight < 4; flight++) {
        Stance landing =
            stance_shift(AT(72, -304, 48 * flight, WEST + 90 * flight), -88, -88, 0, 0);
        ROOM(kit, "stairs", &style, stance_box(landing, BOX(-40, -40, 0, 40, 40, 112)));
        kit_stairs(
            kit,
            (Room){"stairs", &style, .box = stance_box(landing, BOX(40, -40, 0, 136, 40, 112))},
            landing.yaw, 6, 8, "timber");
        fit_pendant(kit, stance_shift(landing, 0, 0, 88, 0), 24);
        if (flight == 0)
            fit_painting(kit, stance_shift(landing, -40, 0, 36, 0), 56, "landscape-dawn");
        else
            kit_window(kit, stance_shift(landing, 0, -40, 32, 90), window);
    }
    kit_warp(kit, (Warp){"top-to-bottom", .from = AT(160, -256, 192, SOUTH),
                         .to = AT(160, -256, 0, NORTH)});
}

static void build_one_way_study(Kit *kit) {
    Stance in_hall = add_labelled_door(kit, AT(448, -160, 0, NORTH), half_door,
                                       "THE STUDY\nTHE WAY IN IS NOT\nTHE WAY BACK");
    ROOM(kit, "study", &style_library, BOX(352, -400, 0, 544, -192, 112));
    Stance in_study = kit_doorway(kit, AT(448, -192, 0, SOUTH), half_door);
    Stance in_garden = kit_doorway(kit, AT(-680, 288, 0, SOUTH), half_door);
    kit_warp(kit, (Warp){"hall-to-study", .from = in_hall, .to = in_study, .one_way = true});
    kit_warp(kit, (Warp){"study-to-garden", .from = in_study, .to = in_garden, .one_way = true});
    kit_paint_shut(kit, in_garden, half_door);
    kit_window(kit, AT(448, -400, 32, NORTH), window);
    fit_rug(kit, AT(448, -296), 112, 112);
    fit_table(kit, AT(448, -344), (Vec3){56, 28, 24});
    fit_lamp(kit, AT(466, -348, 24), 9);
    fit_chair(kit, AT(448, -366, 0, NORTH), "linen-red");
    fit_sofa(kit, AT(366, -300, 0, EAST), 32, "linen-red");
    fit_pendant(kit, AT(448, -280, 84), 28);
}

/* The shaft passes through a tall room, which gives time to steer out of the fall. */
static void build_endless_fall(Kit *kit) {
    const Style shaft = {.wall = "rubble", .floor = "rubble", .ceiling = "rubble", .light = 120};
    add_labelled_door(kit, AT(736, -160, 0, NORTH), door,
                      "THE WELL\nJUMP IN, AND STEER OUT\nAS THE ROOM COMES ROUND");
    ROOM(kit, "well-room", &style_cellar, BOX(624, -416, 0, 848, -176, 256), .chamfer = 48);
    ROOM(kit, "well", &shaft, BOX(688, -352, -192, 784, -256, 0));
    ROOM(kit, "chimney", &shaft, BOX(688, -352, 256, 784, -256, 448));
    kit_warp(kit, (Warp){"bottom-to-top", AT(736, -304, -192), AT(736, -304, 448), FACE_FLOOR,
                         .to_part = FACE_CEILING});
    for (int turn = 0; turn < 360; turn += 90) {
        kit_begin(kit, "well-kerb", AT(736, -304, 0, turn));
        kit_block(kit, BOX(48, -48, 0, 56, 56, 4), "marble");
    }
    for (int side = -1; side <= 1; side += 2) {
        fit_sconce(kit, AT(736 + 112 * side, -296, 72, 90 + 90 * side));
        fit_barrel(kit, AT(736 + 72 * side, -384));
        fit_sconce(kit, AT(736 + 48 * side, -304, 128 + 224 * side, 90 + 90 * side));
    }
    kit_begin(kit, "well", AT(736, -304));
    kit_light(kit, (Vec3){0, 0, 96}, 360, 0.5, LIGHT_DAY);
    kit_window(kit, AT(736, -416, 64, NORTH), (Gap){48, 144, 12, &style_stone, .arched = true});
}

void build_impossible_house(Kit *kit) {
    Stance in_hut = build_garden(kit);
    kit_warp(kit, (Warp){"hut-to-hall", .from = in_hut, .to = build_hall(kit)});
    build_looping_corridor(kit);
    build_three_corners(kit);
    build_shrinking_tunnel(kit);
    build_endless_stairs(kit);
    build_one_way_study(kit);
    build_endless_fall(kit);
}
