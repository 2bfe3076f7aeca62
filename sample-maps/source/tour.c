/* The tour: an enfilade of rooms that runs east, each of which teaches one thing. */
#include "editor/kit/build/styles.h"
#include "sample-maps/source/samples.h"

static const Gap arch = {64, 96, 16, &style_marble, .arched = true};
static const Gap tall_window = {48, 80, 12, &style_painted, .arched = true};

static void build_entrance(Kit *kit) {
    ROOM(kit, "entrance", &style_hall, BOX(0, -128, 0, 384, 128, 136), .vault = {VAULT_BARREL, 72});
    kit_start(kit, AT(72, 0, 0, EAST));
    for (int side = -1; side <= 1; side += 2) {
        for (int bay = 0; bay < 3; bay++)
            kit_window(kit, AT(64 + 128 * bay, 128 * side, 36, -90 * side), tall_window);
        fit_column(kit, AT(128, 114 * side), 136, "marble-red");
        fit_column(kit, AT(256, 114 * side), 136, "marble-red");
        fit_sconce(kit, AT(384, 84 * side, 80, WEST));
        fit_potted_plant(kit, AT(24, 72 * side));
    }
    fit_chandelier(kit, AT(224, 0, 116), 92);
    kit_begin(kit, "runner", AT(0, 0, 0, EAST));
    kit_block(kit, BOX(0, -24, 0, 384, 24, 0.25), "damask-red");
    kit_pair(kit, BOX(0, 24, 0, 384, 27, 0.25), "gilt");
    kit_begin(kit, "front-door", AT(0, 0, 0, EAST));
    kit_panel(kit, BOX(0, -36, 0, 2, 0, 96), "timber", FACE_WALL, "door");
    kit_panel(kit, BOX(0, 0, 0, 2, 36, 96), "timber", FACE_WALL, "door");
    kit_pair(kit, BOX(0, 36, 0, 5, 44, 96), "marble");
    kit_slab(kit, 0, 7, PROFILE({-50, 96}, {50, 96}, {50, 102}, {0, 122}, {-50, 102}), "marble",
             "marble");
    fit_sign(kit, AT(384, 84, 0, WEST), "ENFILADE\nEACH ROOM AHEAD\nSHOWS ONE NEW THING");
    fit_sign(kit, AT(384, -84, 0, WEST), "KEYS\nW A S D AND THE MOUSE\nF1 LISTS THE OTHERS");
    kit_doorway(kit, AT(384, 0, 0, WEST), arch);
}

static void build_drawing_room(Kit *kit) {
    ROOM(kit, "drawing-room", &style_green, BOX(400, -128, 0, 656, 128, 128));
    fit_sign(kit, AT(656, 84, 0, WEST),
             "NORMAL PORTAL\nROOMS THAT TOUCH ARE\nJOINED BY AN OPENING");
    fit_fireplace(kit, AT(528, 128, 0, SOUTH));
    fit_painting(kit, AT(528, 128, 54, SOUTH), 64, "landscape-dawn");
    fit_painting(kit, AT(656, -84, 44, WEST), 52, "landscape-noon");
    fit_rug(kit, AT(528, 66), 120, 80);
    fit_sofa(kit, AT(456, 76, 0, EAST), 54, "linen-red");
    fit_sofa(kit, AT(600, 84, 0, WEST + 10), 32, "linen-red");
    fit_table(kit, AT(524, 70), (Vec3){32, 22, 14});
    fit_lamp(kit, AT(436, 112), 44);
    fit_chandelier(kit, AT(528, 0, 104), 24);
    for (int side = -1; side <= 1; side += 2)
        kit_window(kit, AT(528 + 64 * side, -128, 32, NORTH), tall_window);
    fit_table(kit, AT(528, -116), (Vec3){40, 20, 26});
    fit_lamp(kit, AT(528, -116, 26), 10);
    fit_potted_plant(kit, AT(636, -108));
    kit_doorway(kit, AT(656, 0, 0, WEST), arch);
}

static void build_mirror_room(Kit *kit) {
    ROOM(kit, "mirror-room", &style_red, BOX(672, -128, 0, 928, 128, 128));
    fit_sign(kit, AT(928, 84, 0, WEST), "MIRROR\nSTAND BETWEEN THE TWO\nAND LOOK TO EITHER SIDE");
    for (int side = -1; side <= 1; side += 2) {
        kit_mirror(kit, AT(800, 128 * side, 4, -90 * side), (Gap){.width = 80, .height = 108});
        for (int hand = -1; hand <= 1; hand += 2) {
            fit_sconce(kit, AT(800 + 64 * hand, 128 * side, 72, -90 * side));
            fit_chair(kit, AT(800 + 64 * hand, 118 * side, 0, -90 * side), "linen-cream");
        }
    }
    kit_mirror(kit, AT(928, -84, 34, WEST), (Gap){.width = 44, .height = 66});
    fit_sculpture(kit, AT(824, -64));
    fit_chandelier(kit, AT(800, 0, 104), 24);
    kit_doorway(kit, AT(928, 0, 0, WEST), arch);
}

/* Returns the far end of the arch in the pier. */
static Stance build_library(Kit *kit) {
    ROOM(kit, "library", &style_library, BOX(944, -160, 0, 1296, 160, 136),
         .hole = BOX(1152, -56, 0, 1176, 56, 136), .hole_style = &style_hall);
    fit_signpost(kit, AT(1112, 84, 0, WEST + 15),
                 "NON-EUCLIDEAN\nWALK ROUND THIS WALL,\nAND THEN THROUGH IT");
    fit_painting(kit, AT(1176, 0, 44, EAST), 72, "landscape-noon");
    fit_chandelier(kit, AT(1048, 0, 108), 28);
    fit_pendant(kit, AT(1236, 0, 96), 40);
    fit_rug(kit, AT(1048, 0), 144, 96);
    fit_dining_table(kit, AT(1040, -112), 2, "linen-red");
    fit_lamp(kit, AT(1056, -112, 24), 9);
    fit_sofa(kit, AT(1024, 156, 0, SOUTH), 76, "linen-blue");
    fit_lamp(kit, AT(1076, 144), 44);
    for (int side = -1; side <= 1; side += 2)
        kit_window(kit, AT(1296, 88 * side, 32, WEST), tall_window);
    return kit_doorway(kit, AT(1152, 0, 0, WEST), (Gap){64, 96, 8, &style_marble, true, true});
}

/* Returns the far end of the arch in the west wall. */
static Stance build_cloister(Kit *kit) {
    ROOM(kit, "court", &style_court, BOX(1440, -224, 0, 1984, 224, 144),
         .hole = BOX(1648, -64, 0, 1776, 64, 0));
    ROOM(kit, "pool", &style_pool, BOX(1648, -64, -8, 1776, 64, 0));
    fit_fountain(kit, AT(1712, 0, -8));
    for (int turn = 0; turn < 360; turn += 90) {
        kit_begin(kit, "pool-kerb", AT(1712, 0, 0, turn));
        kit_block(kit, BOX(64, -64, 0, 72, 72, 6), "marble");
    }
    for (int side = -1; side <= 1; side += 2) {
        Stance wall = AT(1712, 224 * side, 0, -90 * side);
        ROOM(kit, side < 0 ? "south-walk" : "north-walk", &style_cloister,
             BOX(1440, 280 * side - 40, 0, 1984, 280 * side + 40, 108),
             .vault = {VAULT_BARREL, 24});
        for (int bay = -2; bay <= 2; bay++) {
            kit_doorway(kit, stance_shift(wall, 0, 104 * bay, 0, 0),
                        (Gap){64, 96, 16, &style_stone, .arched = true});
        }
        for (int hand = -1; hand <= 1; hand += 2) {
            Stance lawn = AT(1712 + 168 * hand, 132 * side, 0, 90 + 90 * hand);
            kit_begin(kit, "lawn", lawn);
            kit_block(kit, BOX(-64, -56, 0, 64, 56, 2), "grass");
            fit_tree(kit, stance_shift(lawn, 0, 0, 2, 40 * side), 170 + 14 * hand * side);
            fit_bench(kit, stance_shift(wall, -96, 104 * hand, 0, 0));
            fit_sconce(kit, stance_shift(wall, -96, 104 * hand, 72, 0));
        }
        fit_cypress(kit, AT(1960, 140 * side), 120);
        fit_bush(kit, AT(1590, 96 * side, 2), 15);
        fit_bush(kit, AT(1846, 96 * side, 2), 15);
    }
    fit_sun(kit, AT(1480, -180), 0.6);
    return kit_doorway(kit, AT(1440, 0, 0, EAST), (Gap){64, 96, 8, &style_marble, true, true});
}

static void build_tower(Kit *kit) {
    const Gap doors = {64, 84, 16, &style_stone, .arched = false};
    const Style shaft = {.wall = "brick", .floor = "metal", .ceiling = "sky", .light = 160};
    fit_sign(kit, AT(1984, 72, 0, WEST), "DOOR\nA PAIR OF OBJECTS THAT\nSLIDE AS YOU COME NEAR");
    kit_doorway(kit, AT(1984, 0, 0, WEST), doors);
    fit_sliding_doors(kit, AT(1984, 0, 0, WEST), doors, "tower-door");
    ROOM(kit, "undercroft", &style_cellar, BOX(2000, -112, 0, 2176, 112, 92),
         .vault = {VAULT_BARREL, 40});
    fit_sign(kit, AT(2176, 76, 0, WEST), "LIFT\nWAIT FOR THE PLATFORM\nAND RIDE IT TO THE ROOF");
    fit_sconce(kit, AT(2096, 112, 60, SOUTH));
    fit_sconce(kit, AT(2096, -112, 60, NORTH));
    fit_bench(kit, AT(2096, -112, 0, NORTH));
    fit_pendant(kit, AT(2112, 0, 92), 40);
    fit_barrel(kit, AT(2158, -94));
    fit_barrel(kit, AT(2160, -66));
    fit_barrel(kit, AT(2040, 94));
    kit_doorway(kit, AT(2176, 0, 0, WEST), (Gap){64, 96, 16, &style_stone, .arched = true});
    ROOM(kit, "roof-terrace", &style_court, BOX(1984, -224, 144, 2336, 224, 176),
         .hole = BOX(2192, -40, 0, 2272, 40, 0));
    ROOM(kit, "lift-shaft", &shaft, BOX(2192, -40, 0, 2272, 40, 144));
    fit_lift(kit, AT(2232, 0), 80, 144);
    kit_railing(kit, BOX(1984, -224, 144, 1984, 224, 512), "bars");
    kit_railing(kit, BOX(2192, -40, 144, 2272, -40, 512), "bars");
    kit_railing(kit, BOX(2192, 40, 144, 2272, 40, 512), "bars");
    kit_railing(kit, BOX(2272, -40, 144, 2272, 40, 512), "bars");
}

static void build_terrace(Kit *kit) {
    kit_teleporter(kit, AT(2072, 0, 144), "start");
    fit_signpost(kit, AT(2088, -76, 144, 20),
                 "TELEPORTER\nSTEP ON THE PAD TO GO\nBACK TO THE START");
    for (int side = -1; side <= 1; side += 2) {
        fit_bench(kit, AT(2160, 224 * side, 144, -90 * side));
        fit_potted_plant(kit, AT(2104, 208 * side, 144));
        fit_potted_plant(kit, AT(2216, 208 * side, 144));
    }
}

void build_tour(Kit *kit) {
    build_entrance(kit);
    build_drawing_room(kit);
    build_mirror_room(kit);
    Stance in_library = build_library(kit);
    kit_warp(kit, (Warp){"library-to-court", .from = in_library, .to = build_cloister(kit)});
    build_tower(kit);
    build_terrace(kit);
}
