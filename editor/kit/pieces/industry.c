#include "editor/kit/pieces/joinery.h"

static void crate(Kit *kit, Variant v) {
    double half = v.width / 2;
    kit_boxed(kit, BOX(-half, -half, 0, half, half, v.width), v.material);
}

static void crates(Kit *kit, Variant v) {
    PLACE_AS(kit, "crate", kit_locate(kit, AT(0, -17)), .material = v.material);
    PLACE_AS(kit, "crate", kit_locate(kit, AT(2, 18, 0, 6)), .material = v.material);
    PLACE_AS(kit, "crate", kit_locate(kit, AT(0, -4, 32, -14)), .width = 24,
             .material = v.material);
}

static void pallet(Kit *kit, Variant v) {
    for (int i = -1; i <= 1; i++)
        kit_block(kit, BOX(-16, 17 * i - 2, 0, 16, 17 * i + 2, 3.5), v.material);
    for (int i = -2; i <= 2; i++)
        kit_block(kit, BOX(6.8 * i - 2.4, -19, 3.5, 6.8 * i + 2.4, 19, 4.5), v.material);
}

static void barrel(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 10, PROFILE({10, 0}, {12.5, 9}, {12.5, 23}, {10, 32}), v.material);
    kit_turned(kit, MIDDLE, 10, PROFILE({12.5, 8}, {12.8, 9}, {12.8, 10.5}), "iron");
    kit_turned(kit, MIDDLE, 10, PROFILE({12.8, 21.5}, {12.8, 23}, {12.5, 24}), "iron");
}

static void drum(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 12, PROFILE({9, 0}, {9, 28}), v.material);
    for (int rib = 1; rib <= 2; rib++) {
        kit_turned(kit, MIDDLE, 12, PROFILE({9.5, 9.3 * rib - 0.5}, {9.5, 9.3 * rib + 0.5}),
                   "iron");
    }
    kit_turned(kit, XY(4.5, 2), 6, PROFILE({1.4, 28}, {1.4, 28.7}), "steel");
}

static void wall_pipes(Kit *kit, Variant v) {
    kit_rod(kit, XYZ(5, -48, 4), XYZ(5, 48, 4), 3.5, v.material);
    kit_rod(kit, XYZ(3.5, -48, 13), XYZ(3.5, 48, 13), 2, "copper");
    kit_pair(kit, BOX(0, 30.5, -2, 1.5, 33.5, 18), "iron");
    EACH_HAND (hand) {
        kit_rod(kit, XYZ(5, 30.5 * hand, 4), XYZ(5, 33.5 * hand, 4), 4.4, "iron");
        kit_rod(kit, XYZ(3.5, 31 * hand, 13), XYZ(3.5, 33 * hand, 13), 2.7, "iron");
    }
}

static void standpipe(Kit *kit, Variant v) {
    kit_rod(kit, XYZ(0, 0, 2), XYZ(0, 0, v.height - 2), 4, v.material);
    kit_rod(kit, XYZ(0, 0, 0), XYZ(0, 0, 2), 6.5, "iron");
    kit_rod(kit, XYZ(0, 0, v.height - 2), XYZ(0, 0, v.height), 6.5, "iron");
    kit_turned(kit, MIDDLE, 8, PROFILE({4.5, 33}, {6, 36}, {6, 44}, {4.5, 47}), "iron");
    kit_rod(kit, XYZ(6, 0, 40), XYZ(10, 0, 40), 0.8, "steel");
    for (int i = 0; i < 6; i++) {
        Vec2 a = vec2_scale(vec2_from_degrees(60 * i), 6);
        Vec2 b = vec2_scale(vec2_from_degrees(60 * i + 60), 6);
        kit_rod(kit, XYZ(10, a.x, 40 + a.y), XYZ(10, b.x, 40 + b.y), 0.7, "paint-red");
        if (i < 3)
            kit_rod(kit, XYZ(10, a.x, 40 + a.y), XYZ(10, -a.x, 40 - a.y), 0.4, "paint-red");
    }
}

static void tank(Kit *kit, Variant v) {
    add_legs(kit, BOX(-12, -12, 0, 12, 12, 15), 3.5, "iron");
    kit_turned(kit, MIDDLE, 12, PROFILE({7, 9}, {18, 16}, {18, 62}, {13, 68}, {5, 71}), v.material);
    kit_turned(kit, MIDDLE, 12, PROFILE({18.3, 22}, {18.3, 28}), "hazard");
    kit_rod(kit, XYZ(0, 0, 71), XYZ(0, 0, 75), 4, "iron");
    kit_rod(kit, XYZ(18, 0, 46), XYZ(19.5, 0, 46), 3.6, "copper");
    kit_rod(kit, XYZ(19.5, 0, 46), XYZ(19.6, 0, 46), 2.8, "paint-white");
}

static void console(Kit *kit, Variant v) {
    kit_fronted(kit, BOX(0, -22, 0, 14, 22, 20), v.material, "vent", 2, 1);
    kit_section(kit, -24, 24, PROFILE({0, 20}, {16, 20}, {24, 25}, {24, 27}, {0, 27}), v.material);
    kit_topped(kit, BOX(9, -22, 27, 23, 22, 27.4), "iron", "console", 1);
    kit_section(kit, -24, 24, PROFILE({0, 27}, {8, 27}, {8, 46}, {3, 46}, {0, 42}), v.material);
    EACH_HAND (hand) {
        kit_fronted(kit, BOX(8, 11.5 * hand - 10.5, 30, 8.3, 11.5 * hand + 10.5, 44), "iron",
                    "screen", 1, 1);
    }
    kit_light(kit, XYZ(20, 0, 40), 80, 0.3, 0x70d8ff);
}

static void mainframe(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -13, 0, 18, 13, 3), "iron");
    kit_cushion(kit, BOX(0, -14, 3, 19, 14, 64), 1, v.material);
    kit_fronted(kit, BOX(19, -12, 5, 19.4, 12, 17), "iron", "vent", 2, 1);
    kit_fronted(kit, BOX(19, -12, 19, 19.4, 12, 61), "iron", "computer", 1, 2);
}

static void wall_screen(Kit *kit, Variant v) {
    add_pillow(kit, BOX(0, -22, 0, 3, 22, 28), 0, 1.5, v.material);
    kit_fronted(kit, BOX(3, -19.5, 2.5, 3.1, 19.5, 25.5), "iron", "screen", 1, 1);
    kit_light(kit, XYZ(16, 0, 14), 90, 0.3, 0x70d8ff);
}

static void lockers(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -18, 0, 14, 18, 58), "paint-grey");
    for (int i = -1; i <= 1; i++) {
        double y = 11.7 * i;
        kit_block(kit, BOX(14, y - 5.4, 3, 14.5, y + 5.4, 57), v.material);
        kit_fronted(kit, BOX(14.5, y - 3.5, 47, 14.6, y + 3.5, 54), "iron", "vent", 1, 1);
        kit_block(kit, BOX(14.5, y + 3, 28, 15.3, y + 4, 33), "steel");
    }
}

static void workbench(Kit *kit, Variant v) {
    kit_pair(kit, BOX(1, 25, 0, 4, 28, 26), v.material);
    kit_pair(kit, BOX(17, 25, 0, 20, 28, 26), v.material);
    kit_block(kit, BOX(1, -25, 6, 20, 25, 7.5), "planks");
    kit_block(kit, BOX(0, -31, 26, 22, 31, 29), v.material);
    kit_cushion(kit, BOX(5, -18, 7.5, 14, -1, 15), 1.5, "paint-red");
    kit_section(kit, 19, 24, PROFILE({14, 29}, {20, 29}, {20, 34.5}, {17, 34.5}), "paint-blue");
    kit_section(kit, 19, 24, PROFILE({21, 29}, {24, 29}, {23, 34.5}, {21, 34.5}), "paint-blue");
    kit_rod(kit, XYZ(24.3, 21.5, 25), XYZ(24.3, 21.5, 32), 0.35, "steel");
}

static const Piece pieces[] = {
    {"crate", N_("Crate"), N_("box wooden cargo"), MOUNT_TOP, crate, .usual = {0, 32, 0, "crate"}},
    {"metal-crate", N_("Metal crate"), N_("box cargo container"), MOUNT_TOP, crate,
     .usual = {0, 32, 0, "crate-metal"}},
    {"crates", N_("Stack of crates"), N_("boxes cargo"), MOUNT_FLOOR, crates,
     .usual.material = "crate"},
    {"pallet", N_("Pallet"), N_("cargo warehouse"), MOUNT_FLOOR, pallet,
     .usual.material = "timber-light"},
    {"barrel", N_("Barrel"), N_("cask keg cellar"), MOUNT_FLOOR, barrel,
     .usual.material = "planks"},
    {"drum", N_("Oil drum"), N_("barrel fuel"), MOUNT_TOP, drum, .usual.material = "paint-red"},
    {"wall-pipes", N_("Pipes"), N_("plumbing conduit wall"), MOUNT_WALL, wall_pipes,
     .usual.material = "steel", .elevation = 62},
    {"standpipe", N_("Pipe and valve"), N_("upright wheel"), MOUNT_PILLAR, standpipe,
     .usual = {0, 0, 96, "steel"}},
    {"tank", N_("Tank"), N_("boiler vat"), MOUNT_FLOOR, tank, .usual.material = "steel"},
    {"console", N_("Console"), N_("control desk terminal spaceship"), MOUNT_BACKED, console,
     .usual.material = "paint-grey"},
    {"mainframe", N_("Mainframe"), N_("computer server rack"), MOUNT_BACKED, mainframe,
     .usual.material = "paint-grey"},
    {"wall-screen", N_("Wall screen"), N_("monitor display spaceship"), MOUNT_WALL, wall_screen,
     .usual.material = "paint-grey", .elevation = 34},
    {"lockers", N_("Lockers"), N_("cabinet"), MOUNT_BACKED, lockers,
     .usual.material = "paint-blue"},
    {"workbench", N_("Workbench"), N_("table vice tools"), MOUNT_BACKED, workbench,
     .usual.material = "timber-light"},
};

const Category industry_category = CATEGORY(N_("Industry"), pieces);
