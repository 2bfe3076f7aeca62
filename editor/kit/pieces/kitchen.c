#include "editor/kit/pieces/joinery.h"

static void table(Kit *kit, Variant v) {
    add_table(kit, BOX(-v.depth / 2, -v.width / 2, 0, v.depth / 2, v.width / 2, v.height),
              v.material);
}

static void round_table(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 16, PROFILE({17, 22.5}, {18, 23.2}, {18, 24}), v.material);
    kit_turned(kit, MIDDLE, 8, PROFILE({2, 4}, {3.2, 10}, {1.8, 22.5}), v.material);
    for (int leg = 0; leg < 4; leg++) {
        kit_shift(kit, AT(0, 0, 0, 45 + 90 * leg));
        kit_section(kit, -0.9, 0.9, PROFILE({1.8, 4}, {10, 0}, {12.5, 0}, {9, 4}, {2.2, 8}),
                    v.material);
    }
}

static void chair(Kit *kit, Variant v) {
    EACH_HAND (hand) {
        double inner = 5.2 * hand, outer = 6.7 * hand;
        kit_section(kit, inner, outer, PROFILE({5.6, 0}, {6.7, 0}, {6.7, 12}, {5, 12}), "timber");
        kit_section(kit, inner, outer, PROFILE({-7.6, 0}, {-6.5, 0}, {-5, 12}, {-6.7, 12}),
                    "timber");
        kit_section(kit, inner, outer, PROFILE({-6.7, 13.6}, {-5.2, 13.6}, {-7.4, 26}, {-8.5, 26}),
                    "timber");
    }
    kit_block(kit, BOX(-6.7, -6.7, 12, 6.7, 6.7, 13.6), "timber");
    kit_cushion(kit, BOX(-5.2, -6.5, 13.6, 7, 6.5, 15), 0.9, v.material);
    add_crested_board(kit, BOX(-8.6, -7, 26, -7.3, 7, 29.8), 1.3, "timber");
    kit_section(kit, -5.2, 5.2, PROFILE({-7.2, 19.5}, {-6.4, 19.5}, {-6.8, 22}, {-7.6, 22}),
                "timber");
}

static void stool(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 10, PROFILE({5.2, 20}, {6, 20.8}, {6, 21.8}), v.material);
    for (int leg = 0; leg < 4; leg++) {
        kit_shift(kit, AT(0, 0, 0, 90 * leg));
        kit_rod(kit, XYZ(5, 5, 0.1), XYZ(2.8, 2.8, 20), 0.6, v.material);
        kit_rod(kit, XYZ(4.2, -4, 7), XYZ(4.2, 4, 7), 0.35, v.material);
    }
}

/* `material` is the chairs'. */
static void dining_set(Kit *kit, Variant v) {
    int pairs = (int)(v.width / 22);
    PLACE_AS(kit, "table", kit_locate(kit, AT(0)), .width = v.width);
    PLACE(kit, "fruit-bowl", kit_locate(kit, AT(0, 0, 24)));
    for (int i = 0; i < pairs; i++) {
        EACH_HAND (hand) {
            PLACE_AS(kit, "chair",
                     kit_locate(kit, AT(17 * hand, 22 * i - 11 * (pairs - 1), 0, 90 + 90 * hand)),
                     .material = v.material);
        }
    }
}

static void add_base_unit(Kit *kit, double width, bool has_drawers) {
    double half = width / 2;
    int doors = MAX(1, (int)round(width / 17));
    kit_block(kit, BOX(0, -half, 0, 16, half, 3), "paint-grey");
    kit_block(kit, BOX(0, -half, 3, 18, half, 27.5), "paint-white");
    add_doors(kit, BOX(18, -half, 3.3, 18.6, half, has_drawers ? 21.5 : 27), doors, "paint-white",
              "cupboard-white");
    if (has_drawers) {
        kit_fronted(kit, BOX(18, -half, 21.8, 18.6, half, 27), "paint-white", "drawers-white",
                    doors, 1);
    }
}

static void counter(Kit *kit, Variant v) {
    add_base_unit(kit, v.width, true);
    kit_block(kit, BOX(0, -v.width / 2, 27.5, 20, v.width / 2, 29), v.material);
}

static void sink(Kit *kit, Variant v) {
    double half = v.width / 2;
    add_base_unit(kit, v.width, false);
    kit_pair(kit, BOX(0, 9, 27.5, 20, half, 29), v.material);
    kit_block(kit, BOX(0, -9, 27.5, 4.5, 9, 29), v.material);
    kit_block(kit, BOX(17, -9, 27.5, 20, 9, 29), v.material);
    kit_block(kit, BOX(4.5, -9, 27.5, 17, 9, 27.7), "steel");
    add_tap(kit, XYZ(2.5, 0, 29), 9, "steel");
}

static void cooker(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -9.5, 0, 17, 9.5, 2), "paint-black");
    kit_fronted(kit, BOX(0, -10, 2, 19, 10, 28), v.material, "oven", 1, 1);
    kit_topped(kit, BOX(1, -10, 28, 19.5, 10, 29), v.material, "hob", 1);
    kit_block(kit, BOX(0, -10, 28, 1, 10, 32), v.material);
}

static void range(Kit *kit, Variant v) {
    add_legs(kit, BOX(1, -15, 0, 19, 15, 3), 3, "iron");
    kit_block(kit, BOX(0, -16, 3, 19, 16, 27.5), "iron");
    kit_fronted(kit, BOX(19, -14.5, 5, 19.6, 2, 23), "iron", "oven", 1, 1);
    kit_fronted(kit, BOX(19, 4, 10, 19.4, 14, 21), "iron", "fire", 1, 1);
    kit_block(kit, BOX(0, -16, 27.5, 21.5, 16, 29), "iron");
    kit_rod(kit, XYZ(21, -15, 27), XYZ(21, 15, 27), 0.5, "gilt");
    PLACE(kit, "kettle", kit_locate(kit, AT(10, 7, 29, 60)));
    kit_block(kit, BOX(0, -17, 56, 17, 17, 58.5), v.material);
    kit_hull(kit,
             CORNERS({0, -17, 58.5}, {0, 17, 58.5}, {17, -17, 58.5}, {17, 17, 58.5}, {0, -6, 71},
                     {0, 6, 71}, {9, -6, 71}, {9, 6, 71}),
             v.material);
    kit_block(kit, BOX(0, -6, 71, 9, 6, v.height), v.material);
}

static void fridge(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -10, 0, 18, 10, 57), "paint-grey");
    add_pillow(kit, BOX(18, -10, 1.5, 20.5, 10, 20), 0, 0.8, v.material);
    add_pillow(kit, BOX(18, -10, 20.4, 20.5, 10, 57), 0, 0.8, v.material);
    kit_block(kit, BOX(20.5, -8, 11, 21.7, -7.2, 18), "steel");
    kit_block(kit, BOX(20.5, -8, 23, 21.7, -7.2, 36), "steel");
}

static void wall_cupboard(Kit *kit, Variant v) {
    double half = v.width / 2;
    kit_block(kit, BOX(0, -half, 0, 10, half, 22), v.material);
    add_doors(kit, BOX(10, -half, 0.3, 10.6, half, 21.7), (int)round(v.width / 17), v.material,
              "cupboard-white");
    kit_section(kit, -half, half, PROFILE({0, 22}, {10.6, 22}, {12, 24}, {0, 24}), v.material);
}

static void dresser(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -21, 0, 14, 21, 26.5), v.material);
    add_doors(kit, BOX(14, -20, 3, 14.5, 20, 20), 2, v.material, "cupboard");
    kit_fronted(kit, BOX(14, -20, 20.5, 14.5, 20, 25.8), v.material, "drawers", 2, 1);
    kit_block(kit, BOX(0, -22, 26.5, 15.5, 22, 28), v.material);
    kit_block(kit, BOX(0, -19.8, 28, 1, 19.8, 60), "planks");
    kit_pair(kit, BOX(0, 19.8, 28, 7, 21, 60), v.material);
    kit_section(kit, -22.5, 22.5, PROFILE({0, 60}, {7, 60}, {9, 63}, {0, 63}), v.material);
    for (int shelf = 0; shelf < 2; shelf++) {
        double z = 38 + 11 * shelf;
        kit_block(kit, BOX(1, -19.8, z - 1, 6.5, 19.8, z), v.material);
        for (int i = -1; i <= 1; i++) {
            kit_taper(kit, XYZ(1.8, 12 * i, z + 4), XYZ(2.4, 12 * i, z + 4), XY(4, 4), 10,
                      (i + shelf) % 2 ? "paint-blue" : "paint-white");
        }
    }
}

static void kettle(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 8, PROFILE({3.4, 0}, {3.7, 1.6}, {2.8, 4.2}, {0.8, 5.2}), v.material);
    kit_taper(kit, XYZ(0, 3, 2), XYZ(0, 5.6, 4.8), XY(0.8, 0.4), 4, v.material);
    kit_pair(kit, BOX(-0.3, 2, 4.2, 0.3, 2.4, 7), "iron");
    kit_block(kit, BOX(-0.45, -2.4, 7, 0.45, 2.4, 7.8), "iron");
}

static void fruit_bowl(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 8, PROFILE({2.2, 0}, {4.3, 1.3}, {5.3, 3}), v.material);
    add_ball(kit, XYZ(1.9, 0.4, 3.7), 1.4, "paint-red");
    add_ball(kit, XYZ(-1.1, 1.8, 3.7), 1.4, "paint-yellow");
    add_ball(kit, XYZ(-0.8, -1.7, 3.7), 1.4, "paint-green");
}

static const Piece pieces[] = {
    {"table", N_("Table"), N_("dining kitchen"), MOUNT_FLOOR, table,
     .usual = {30, 52, 24, "timber"}},
    {"round-table", N_("Round table"), N_("dining pedestal"), MOUNT_FLOOR, round_table,
     .usual.material = "timber"},
    {"chair", N_("Chair"), N_("dining seat"), MOUNT_SEAT, chair, .usual.material = "linen-red"},
    {"stool", N_("Stool"), N_("bar seat"), MOUNT_SEAT, stool, .usual.material = "timber-light"},
    {"dining-set", N_("Dining set"), N_("table chairs"), MOUNT_FLOOR, dining_set,
     .usual = {0, 52, 0, "linen-blue"}},
    {"counter", N_("Counter"), N_("worktop cabinet cupboard unit"), MOUNT_BACKED, counter,
     .usual = {0, 36, 0, "marble-black"}},
    {"sink", N_("Kitchen sink"), N_("tap faucet counter"), MOUNT_BACKED, sink,
     .usual = {0, 36, 0, "marble-black"}},
    {"cooker", N_("Cooker"), N_("oven stove hob"), MOUNT_BACKED, cooker, .usual.material = "steel"},
    {"range", N_("Range and hood"), N_("oven stove cooker"), MOUNT_BACKED, range,
     .usual = {0, 0, 88, "copper"}},
    {"fridge", N_("Fridge"), N_("refrigerator freezer"), MOUNT_BACKED, fridge,
     .usual.material = "paint-white"},
    {"wall-cupboard", N_("Wall cupboard"), N_("cabinet unit"), MOUNT_WALL, wall_cupboard,
     .usual = {0, 36, 0, "paint-white"}, .elevation = 46},
    {"dresser", N_("Dresser"), N_("hutch plates shelves cupboard"), MOUNT_BACKED, dresser,
     .usual.material = "timber"},
    {"kettle", N_("Kettle"), N_("tea pot"), MOUNT_TOP, kettle, .usual.material = "copper"},
    {"fruit-bowl", N_("Fruit bowl"), N_("apples dish"), MOUNT_TOP, fruit_bowl,
     .usual.material = "paint-white"},
};

const Category kitchen_category = CATEGORY(N_("Kitchen and dining"), pieces);
