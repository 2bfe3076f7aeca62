#include "editor/kit/pieces/furnishings.h"

#include "editor/kit/build/parts.h"

static const Vec2 middle = {0, 0};

void fit_sign(Kit *kit, Stance stance, const char *text) {
    kit_begin(kit, "sign", stance);
    kit_panel(kit, BOX(0, -26, 39, 1.5, 26, 58.5), "gilt", FACE_WALL, kit_add_sign(kit, text));
}

void fit_signpost(Kit *kit, Stance stance, const char *text) {
    fit_sign(kit, stance_shift(stance, 0, 0, -10, 0), text);
    kit_begin(kit, "signpost", stance);
    kit_pair(kit, BOX(-0.5, 26, 0, 2, 28.5, 52), "timber");
}

void fit_painting(Kit *kit, Stance stance, double width, const char *picture) {
    kit_begin(kit, "painting", stance);
    kit_panel(kit, BOX(0, -width / 2, 0, 1.5, width / 2, width * 0.7), "gilt", FACE_WALL, picture);
}

static void add_globe(Kit *kit, Vec2 centre, double z, double radius) {
    kit_turned(kit, centre, 6,
               PROFILE({radius * 0.5, z}, {radius, z + radius}, {radius * 0.6, z + radius * 2.4}),
               "lamp");
}

void fit_sconce(Kit *kit, Stance stance) {
    kit_begin(kit, "sconce", stance_shift(stance, 0, 0, 0, 90));
    kit_slab(kit, -0.8, 0.8, PROFILE({0, -8}, {0, 0}, {-6.5, 0}, {-6.5, -1.5}), "gilt", "gilt");
    kit_begin(kit, "sconce", stance);
    add_globe(kit, (Vec2){5, 0}, 0, 2.6);
    kit_light(kit, (Vec3){14, 0, 4}, 130, 0.6, LIGHT_CANDLE);
}

void fit_chandelier(Kit *kit, Stance stance, double drop) {
    kit_begin(kit, "chandelier", stance);
    kit_block(kit, BOX(-0.5, -0.5, 0, 0.5, 0.5, drop), "gilt");
    kit_turned(kit, middle, 6, PROFILE({0.5, -9}, {4, -2}, {1, 8}), "gilt");
    kit_light(kit, (Vec3){0, 0, -44}, 240 + drop, 0.55, LIGHT_CANDLE);
    for (int arm = 0; arm < 3; arm++) {
        kit_begin(kit, "chandelier", stance_shift(stance, 0, 0, 0, arm * 60));
        kit_slab(kit, -0.5, 0.5, PROFILE({0, -4}, {17, -1}, {17, 0}, {-17, 0}, {-17, -1}), "gilt",
                 "gilt");
        add_globe(kit, (Vec2){0, 16}, 0, 2.4);
        add_globe(kit, (Vec2){0, -16}, 0, 2.4);
    }
}

void fit_pendant(Kit *kit, Stance stance, double drop) {
    kit_begin(kit, "pendant", stance);
    kit_block(kit, BOX(-0.3, -0.3, 8, 0.3, 0.3, drop), "gilt");
    kit_turned(kit, middle, 8, PROFILE({6.5, 5}, {1, 9}), "gilt");
    kit_turned(kit, middle, 8, PROFILE({2, 0}, {4.5, 2}, {5.5, 5}), "lamp");
    kit_light(kit, (Vec3){0, 0, -14}, 190, 0.42, LIGHT_CANDLE);
}

void fit_column(Kit *kit, Stance stance, double height, const char *stone) {
    kit_begin(kit, "column", stance);
    kit_block(kit, BOX(-11, -11, 0, 11, 11, 10), "marble");
    kit_turned(kit, middle, 8, PROFILE({10, 10}, {10, 12}, {8, 15}), "gilt");
    kit_turned(kit, middle, 12, PROFILE({7.5, 15}, {7.5, height - 14}), stone);
    kit_turned(kit, middle, 8, PROFILE({7.5, height - 14}, {11, height - 4}), "gilt");
    kit_block(kit, BOX(-12, -12, height - 4, 12, 12, height), "marble");
}

void fit_pilaster(Kit *kit, Stance stance, double height, const char *stone) {
    kit_begin(kit, "pilaster", stance);
    kit_block(kit, BOX(0, -10, 0, 5, 10, 32), "marble");
    kit_block(kit, BOX(0, -8, 32, 3, 8, height - 10), stone);
    kit_slab(kit, 0, 5, PROFILE({-8, height - 10}, {8, height - 10}, {11, height}, {-11, height}),
             "gilt", "gilt");
}

void fit_fireplace(Kit *kit, Stance stance) {
    kit_begin(kit, "fireplace", stance);
    kit_block(kit, BOX(0, -30, 0, 18, 30, 1.5), "marble-red");
    kit_pair(kit, BOX(0, 17, 1.5, 9, 26, 30), "marble");
    kit_block(kit, BOX(0, -26, 30, 9, 26, 38), "marble");
    kit_block(kit, BOX(0, -29, 38, 12, 29, 41), "marble");
    kit_panel(kit, BOX(0, -17, 1.5, 1, 17, 30), "brick", FACE_WALL, "fire");
    kit_light(kit, (Vec3){22, 0, 14}, 140, 0.55, LIGHT_FIRE);
}

void fit_sliding_doors(Kit *kit, Stance stance, Gap gap, const char *group) {
    for (int leaf = 0; leaf < 2; leaf++) {
        kit_begin(kit, group, stance_shift(stance, -gap.depth / 2, 0, 0, leaf * 180));
        kit_move(kit, (Motion){TRIGGER_NEAR,
                               {&(Vec3){0, 1 - gap.width / 2, 0}, 1},
                               .speed = 64,
                               .reach = 72,
                               .group = (char *)group});
        kit_panel(kit, BOX(-1.5, -gap.width / 2, 0, 1.5, 0, gap.height), "timber", FACE_WALL,
                  "door");
    }
}

void fit_lift(Kit *kit, Stance stance, double side, double rise) {
    kit_begin(kit, "lift", stance);
    kit_move(kit, (Motion){TRIGGER_ALWAYS, {&(Vec3){0, 0, rise}, 1}, .speed = 72, .wait = 3});
    /* A piston, so that nobody can get under it. */
    kit_block(kit, BOX(-side / 2, -side / 2, -rise, side / 2, side / 2, 1), "metal");
}

void fit_sculpture(Kit *kit, Stance stance) {
    kit_begin(kit, "pedestal", stance);
    kit_turned(kit, middle, 8, PROFILE({12, 0}, {12, 3}, {8, 6}), "marble");
    kit_turned(kit, middle, 8, PROFILE({7, 6}, {7, 24}), "marble-red");
    kit_turned(kit, middle, 8, PROFILE({7, 24}, {11, 27}, {11, 29}), "marble");
    kit_begin(kit, "sculpture", stance);
    kit_move(kit, (Motion){.spin = 30});
    kit_turned(kit, middle, 4, PROFILE({0, 32}, {7, 46}, {0, 62}), "gilt");
    kit_turned(kit, (Vec2){15, 0}, 4, PROFILE({0, 46}, {2.5, 51}, {0, 56}), "water");
    kit_turned(kit, (Vec2){-15, 0}, 4, PROFILE({0, 37}, {2.5, 42}, {0, 47}), "water");
}
