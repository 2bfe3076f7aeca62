/* A furnished house of 13 by 9.5 metres, with two storeys, in a garden. Its front faces south. */
#include "editor/kit/build/styles.h"
#include "sample-maps/source/samples.h"

enum { GROUND = -8, CEILING = 88, UPSTAIRS = 96, EAVES = 168, OUTER_WALL = 12 };

static const Style style_hallway = {"wainscot",    "plaster", NULL, NULL,
                                    "floorboards", "plaster", 145};
static const Style style_bedroom = {"wainscot",    "stripes",     NULL, "plaster",
                                    "floorboards", "floorboards", 130};
static const Style style_landing = {"wainscot",    "plaster",     NULL, NULL,
                                    "floorboards", "floorboards", 145};
static const Gap door = {40, 66, 8, &style_timber, .arched = false};
static const Gap window = {48, 40, OUTER_WALL, &style_painted, .arched = false};

/* Every upstairs room has its share of one pitched ceiling. */
static const Vault rafters = {VAULT_GABLE, 84, .span = {12, 292}};

/* With a stone sill and lintel, and shutters, on the outside. */
static void add_window(Kit *kit, Stance stance, Gap gap) {
    double half = gap.width / 2;
    kit_window(kit, stance, gap);
    kit_begin(kit, "window-dressing", stance_shift(stance, -OUTER_WALL, 0, 0, 180));
    kit_block(kit, BOX(0, -half - 3, -3, 4, half + 3, 0), "marble");
    kit_block(kit, BOX(0, -half - 5, gap.height, 1.5, half + 5, gap.height + 7), "ashlar");
    kit_leaf(kit, BOX(0, half, 0, 1.5, half + 16, gap.height), "linen-blue", "shutter");
    kit_leaf(kit, BOX(0, -half - 16, 0, 1.5, -half, gap.height), "linen-blue", "shutter");
}

static void build_garden(Kit *kit) {
    ROOM(kit, "garden", &style_garden, BOX(-320, -448, GROUND, 736, 640, 56),
         .hole = BOX(0, 0, 0, 416, 304, EAVES), .hole_style = &style_facade);
    fit_roof(kit, AT(208, 152, EAVES, EAST), (Vec3){416, 304, 128}, "brick");
    /* The bedrooms rise into the roof, which is an object in the air over the house. */
    kit_silence(kit, "garden-roof", TABLE_SECTORS, "overlap");
    kit_silence(kit, "garden-roof", TABLE_PORTALS, "too-high");
    kit_begin(kit, "chimney", AT(16, 100, EAVES));
    kit_block(kit, BOX(-14, -18, 0, 14, 18, 144), "brick");
    kit_block(kit, BOX(-16, -20, 144, 16, 20, 149), "ashlar");
    kit_turned(kit, (Vec2){0, 0}, 8, PROFILE({7, 149}, {5, 165}), "marble-red");
    kit_start(kit, AT(196, -388, GROUND, 88));
    PLACE_AS(kit, "path", AT(192, -224, GROUND, NORTH), .depth = 448);
    PLACE_AS(kit, "path", AT(264, 360, GROUND, NORTH), .depth = 112, .width = 240);
    kit_begin(kit, "porch", AT(192, 0, 0, SOUTH));
    kit_block(kit, BOX(0, -36, GROUND, 20, 36, 0), "ashlar");
    kit_slab(kit, 0, 22, PROFILE({-36, 74}, {36, 74}, {36, 77}, {0, 96}, {-36, 77}), "roof",
             "timber");
    PLACE(kit, "sconce", AT(232, 0, 54, SOUTH));
    PLACE(kit, "dining-set", AT(300, 372, GROUND + 0.5, NORTH));
    PLACE(kit, "park-bench", AT(340, -4, GROUND, SOUTH));
    kit_begin(kit, "gate", AT(192, -448, GROUND, NORTH));
    kit_pair(kit, BOX(0, 26, 0, 16, 42, 72), "ashlar");
    kit_leaf(kit, BOX(0, 0, 2, 2, 26, 60), "timber", "door");
    kit_leaf(kit, BOX(0, -26, 2, 2, 0, 60), "timber", "door");
    fit_sun(kit, AT(-200, -420, GROUND), 0.7);
    fit_sun(kit, AT(700, 600, GROUND), 0.3);
}

static void plant_garden(Kit *kit) {
    static const Vec3 mounds[] = {{-90, -100, 170}, {0, -300, 111},   {-190, -300, 121},
                                  {480, -130, 181}, {600, -300, 130}, {350, -250, 92},
                                  {610, 220, 122},  {-170, 300, 146}, {-60, 500, 135},
                                  {560, 510, 160},  {240, 560, 100}};
    for (int i = 0; i < (int)G_N_ELEMENTS(mounds); i++) {
        Stance top = AT(mounds[i].x, mounds[i].y, GROUND, 37 * i);
        PLACE_AS(kit, "mound", top, .width = 2 * mounds[i].z, .height = mounds[i].z / 5);
        if (i % 3 == 0) {
            PLACE_AS(kit, "tree", top, .height = 210 + 6 * i);
        } else {
            PLACE_AS(kit, "rock", stance_shift(top, mounds[i].z * 0.6, 0, mounds[i].z / 10, 0),
                     .width = 28 + 2 * i, .height = 14);
            PLACE_AS(kit, "bush", stance_shift(top, 0, 20, mounds[i].z / 8, 0),
                     .width = 2 * (18 + i));
        }
    }
    for (int i = 0; i < 3; i++) {
        PLACE_AS(kit, "bush", AT(24 + 48 * i, -20, GROUND, 50 * i), .width = 2 * (20 - 2 * i));
        PLACE_AS(kit, "bush", AT(246, -130 - 56 * i, GROUND, 70 * i), .width = 2 * (14 + i));
        PLACE_AS(kit, "bush", AT(140, -150 - 56 * i, GROUND, 30 * i), .width = 2 * (16 - i));
        PLACE_AS(kit, "cypress", AT(-280, 120 + 70 * i, GROUND, 20 * i), .height = 190 - 20 * i);
    }
    PLACE(kit, "bay-tree", AT(248, -14, GROUND));
}

static void build_hall_and_stairs(Kit *kit) {
    const Box3 well = BOX(216, 92, 0, 260, 236, 160);
    ROOM(kit, "hall", &style_hallway, BOX(164, 12, 0, 260, 292, CEILING), .hole = well);
    ROOM(kit, "landing", &style_landing, BOX(164, 12, UPSTAIRS, 260, 292, 160), .vault = rafters,
         .hole = well);
    Style steps = style_landing;
    steps.dado = NULL;
    kit_stairs(kit, (Room){"stairs", &steps, well, .vault = rafters}, NORTH, 12, 8, "timber");
    kit_railing(kit, BOX(216, 92, 0, 216, 236, 300), "bars");
    kit_railing(kit, BOX(216, 92, UPSTAIRS, 260, 92, 300), "bars");
    const Gap outer_door = {44, 68, OUTER_WALL, &style_timber, .arched = false};
    kit_doorway(kit, AT(192, 12, 0, NORTH), outer_door);
    PLACE_AS(kit, "sliding-doors", AT(192, 6, 0, NORTH), .width = 44, .height = 68);
    kit_doorway(kit, AT(192, 292, 0, SOUTH), outer_door);
    kit_mirror(kit, AT(164, 120, 22, EAST), (Gap){.width = 28, .height = 42});
    PLACE_AS(kit, "noon-painting", AT(164, 180, 36, EAST), .width = 36);
    PLACE(kit, "bay-tree", AT(248, 24));
    PLACE_AS(kit, "pendant", AT(204, 56, 88), .height = 18);
    PLACE_AS(kit, "pendant", AT(204, 260, 88), .height = 18);
    PLACE_AS(kit, "pendant", AT(212, 152, 244), .height = 60);
    add_window(kit, AT(212, 12, 116, NORTH),
               (Gap){48, 36, OUTER_WALL, &style_painted, .arched = false});
}

static void build_living_room(Kit *kit) {
    ROOM(kit, "living-room", &style_green, BOX(12, 12, 0, 156, 292, CEILING));
    kit_doorway(kit, AT(164, 52, 0, EAST), door);
    kit_doorway(kit, AT(164, 260, 0, EAST), door);
    add_window(kit, AT(76, 12, 28, NORTH),
               (Gap){72, 44, OUTER_WALL, &style_painted, .arched = false});
    add_window(kit, AT(76, 292, 28, SOUTH),
               (Gap){72, 44, OUTER_WALL, &style_painted, .arched = false});
    PLACE(kit, "fireplace", AT(12, 120, 0, EAST));
    PLACE_AS(kit, "painting", AT(12, 120, 46, EAST), .width = 42);
    PLACE_AS(kit, "rug", AT(84, 124), .depth = 88);
    PLACE(kit, "sofa", AT(155, 128, 0, WEST));
    PLACE_AS(kit, "coffee-table", AT(108, 128), .depth = 18, .width = 36, .height = 13);
    PLACE(kit, "armchair", AT(30, 36, 0, 55));
    PLACE(kit, "floor-lamp", AT(144, 180));
    PLACE_AS(kit, "bookcase", AT(12, 208, 0, EAST), .width = 76);
    PLACE_AS(kit, "wing-chair", AT(32, 274, 0, -40), .material = "linen-ochre");
    PLACE_AS(kit, "pendant", AT(84, 124, 88), .height = 20);
}

static void build_kitchen(Kit *kit) {
    ROOM(kit, "kitchen", &style_kitchen, BOX(268, 12, 0, 404, 292, CEILING));
    kit_doorway(kit, AT(260, 60, 0, WEST), door);
    kit_doorway(kit, AT(260, 264, 0, WEST), door);
    add_window(kit, AT(340, 12, 28, NORTH),
               (Gap){72, 44, OUTER_WALL, &style_painted, .arched = false});
    add_window(kit, AT(356, 292, 34, SOUTH), window);
    add_window(kit, AT(404, 84, 32, WEST), window);
    PLACE_AS(kit, "dining-set", AT(360, 84, 0, EAST), .width = 74);
    PLACE_AS(kit, "sink", AT(350, 292, 0, SOUTH), .width = 68);
    PLACE_AS(kit, "counter", AT(404, 260, 0, WEST), .width = 64);
    PLACE(kit, "range", AT(404, 212, 0, WEST));
    PLACE_AS(kit, "counter", AT(404, 172, 0, WEST), .width = 48);
    PLACE(kit, "dresser", AT(268, 184, 0, EAST));
    PLACE(kit, "fridge", AT(404, 138, 0, WEST));
    PLACE_AS(kit, "noon-painting", AT(268, 124, 42, EAST), .width = 40);
    PLACE(kit, "pendant", AT(360, 84, 88));
    PLACE_AS(kit, "pendant", AT(336, 224, 88), .height = 18);
}

static void add_upstairs_room(Kit *kit, const char *name, const Style *style, Box2 plan) {
    ROOM(kit, name, style, BOX(plan.low.x, plan.low.y, UPSTAIRS, plan.high.x, plan.high.y, 160),
         .vault = rafters);
    Vec2 middle = vec2_between(plan.low, plan.high, 0.5);
    PLACE_AS(kit, "pendant", AT(middle.x, middle.y, 226), .height = 60);
    bool front = plan.low.y < 100;
    add_window(kit, AT(middle.x, front ? 12 : 292, 116, front ? NORTH : SOUTH),
               (Gap){48, 36, OUTER_WALL, &style_painted, .arched = false});
}

static void build_upstairs(Kit *kit) {
    Style study = style_bedroom, bathroom = style_bedroom;
    study.wall = study.above = "damask-red";
    study.dado = "panelling";
    bathroom.dado = bathroom.wall = "tiles";
    bathroom.floor = "chequer";
    add_upstairs_room(kit, "bedroom", &style_bedroom, (Box2){{12, 12}, {156, 172}});
    kit_doorway(kit, AT(164, 128, UPSTAIRS, EAST), door);
    PLACE(kit, "double-bed", AT(12, 88, UPSTAIRS, EAST));
    PLACE_AS(kit, "noon-painting", AT(12, 88, 138, EAST), .width = 40);
    PLACE(kit, "wardrobe", AT(64, 172, UPSTAIRS, SOUTH));
    PLACE_AS(kit, "rug", AT(108, 88, UPSTAIRS), .depth = 48, .width = 80);
    for (int side = -1; side <= 1; side += 2) {
        PLACE(kit, "bedside-table", AT(12, 88 + 38 * side, UPSTAIRS));
        PLACE(kit, "table-lamp", AT(18, 88 + 38 * side, UPSTAIRS + 18));
    }
    add_upstairs_room(kit, "study", &study, (Box2){{12, 180}, {156, 292}});
    kit_doorway(kit, AT(164, 212, UPSTAIRS, EAST), door);
    PLACE_AS(kit, "bookcase", AT(64, 180, UPSTAIRS, NORTH), .width = 92, .height = 72);
    PLACE(kit, "desk", AT(12, 250, UPSTAIRS));
    PLACE(kit, "desk-lamp", AT(20, 268, UPSTAIRS + 24, -40));
    PLACE(kit, "books", AT(22, 234, UPSTAIRS + 24));
    PLACE(kit, "chair", AT(46, 248, UPSTAIRS, WEST + 10));
    add_upstairs_room(kit, "spare-room", &style_bedroom, (Box2){{268, 12}, {404, 172}});
    kit_doorway(kit, AT(260, 64, UPSTAIRS, WEST), door);
    add_window(kit, AT(404, 84, 124, WEST), window);
    PLACE(kit, "single-bed", AT(404, 148, UPSTAIRS, WEST));
    PLACE_AS(kit, "bookcase", AT(268, 132, UPSTAIRS, EAST), .width = 48, .height = 52);
    PLACE_AS(kit, "armchair", AT(388, 28, UPSTAIRS, 135), .material = "linen-blue");
    PLACE_AS(kit, "rug", AT(340, 88, UPSTAIRS), .width = 64);
    add_upstairs_room(kit, "bathroom", &bathroom, (Box2){{268, 180}, {404, 292}});
    kit_doorway(kit, AT(260, 260, UPSTAIRS, WEST),
                (Gap){40, 62, 8, &style_timber, .arched = false});
    PLACE(kit, "bath", AT(404, 236, UPSTAIRS, WEST));
    PLACE(kit, "basin", AT(324, 180, UPSTAIRS, NORTH));
    PLACE(kit, "toilet", AT(288, 180, UPSTAIRS, NORTH));
    PLACE(kit, "towel-rail", AT(358, 180, UPSTAIRS + 20, NORTH));
    kit_mirror(kit, AT(324, 180, 128, NORTH), (Gap){.width = 32, .height = 40});
}

void build_home(Kit *kit) {
    build_garden(kit);
    plant_garden(kit);
    build_hall_and_stairs(kit);
    build_living_room(kit);
    build_kitchen(kit);
    build_upstairs(kit);
}
