#include "editor/kit/pieces/joinery.h"

static void add_rolled_arm(Kit *kit, double depth, double y, int hand, const char *cloth) {
    kit_slab(kit, 0, depth,
             PROFILE({y - 5 * hand, 3.5}, {y - hand, 3.5}, {y, 18.5}, {y - 1.5 * hand, 20.5},
                     {y - 3.5 * hand, 20.5}, {y - 5 * hand, 19}),
             cloth, cloth);
}

static void sofa(Kit *kit, Variant v) {
    double half = v.width / 2, inner = half - 5, seats = MAX(1, round(inner / 11));
    add_legs(kit, BOX(1, 1.5 - half, 0, 26, half - 1.5, 3.5), 2.5, "timber-dark");
    kit_block(kit, BOX(0, -inner, 3.5, 26.5, inner, 9.5), v.material);
    kit_section(kit, -inner, inner, PROFILE({0, 9.5}, {5.5, 9.5}, {2.5, 26}, {0, 26}), v.material);
    EACH_HAND (hand)
        add_rolled_arm(kit, 27, half * hand, hand, v.material);
    for (int i = 0; i < seats; i++) {
        double right = inner * (2 * i / seats - 1), left = right + 2 * inner / seats;
        kit_cushion(kit, BOX(5.5, right, 9.5, 28, left, 14.5), 1.3, v.material);
        add_pillow(kit, BOX(4.6, right, 14.5, 10, left, 28.5), 2.6, 1.6, v.material);
    }
    const char *accent = g_str_equal(v.material, "linen-cream") ? "linen-red" : "linen-cream";
    for (int hand = -1; seats > 1 && hand <= 1; hand += 2) {
        kit_shift(kit, AT(12.5, (inner - 6) * hand, 14.5, -22 * hand));
        add_pillow(kit, BOX(0, -5.5, 0, 3.2, 5.5, 10.5), 3.2, 1.6, accent);
    }
}

static void wing_chair(Kit *kit, Variant v) {
    add_legs(kit, BOX(2, -11, 0, 23, 11, 7), 2.2, "timber-dark");
    kit_block(kit, BOX(1, -12, 7, 24, 12, 11), v.material);
    kit_cushion(kit, BOX(5, -9, 11, 25, 9, 15), 1.2, v.material);
    add_crested_board(kit, BOX(0, -9, 11, 5, 9, 38), 2.5, v.material);
    EACH_HAND (hand) {
        kit_section(kit, 9 * hand, 12.5 * hand,
                    PROFILE({0, 11}, {22, 11}, {23.5, 19}, {22, 21}, {0, 21}), v.material);
        kit_section(kit, 9 * hand, 11.5 * hand,
                    PROFILE({0, 21}, {8, 21}, {11.5, 30}, {10, 34.5}, {0, 35.5}), v.material);
    }
}

static void footstool(Kit *kit, Variant v) {
    add_legs(kit, BOX(-7, -9, 0, 7, 9, 5), 2, "timber-dark");
    kit_block(kit, BOX(-7.5, -9.5, 5, 7.5, 9.5, 6.5), "timber-dark");
    kit_cushion(kit, BOX(-8, -10, 6.5, 8, 10, 12), 1.8, v.material);
}

static void coffee_table(Kit *kit, Variant v) {
    double x = v.depth / 2, y = v.width / 2;
    add_table(kit, BOX(-x, -y, 0, x, y, v.height), v.material);
    kit_block(kit, BOX(2 - x, 2 - y, 3, x - 2, y - 2, 3.8), v.material);
}

static void side_table(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 12, PROFILE({8, 18.5}, {9, 19.2}, {9, 20}), v.material);
    kit_turned(kit, MIDDLE, 6, PROFILE({1, 4}, {1.7, 8}, {0.9, 18.5}), v.material);
    for (int leg = 0; leg < 3; leg++) {
        kit_shift(kit, AT(0, 0, 0, 120 * leg));
        kit_section(kit, -0.5, 0.5, PROFILE({0.8, 4}, {6, 0}, {7.5, 0}, {5, 3.5}, {1, 6.5}),
                    v.material);
    }
}

static void sideboard(Kit *kit, Variant v) {
    add_legs(kit, BOX(0.5, -25, 0, 13.5, 25, 5), 2.4, v.material);
    kit_block(kit, BOX(0, -26, 5, 13.5, 26, 26), v.material);
    add_doors(kit, BOX(13.5, -25, 6, 14, 25, 20), 4, v.material, "cupboard");
    kit_fronted(kit, BOX(13.5, -25, 20.4, 14, 25, 25.4), v.material, "drawers", 2, 1);
    kit_block(kit, BOX(0, -27, 26, 15, 27, 27.3), v.material);
}

static void television(Kit *kit, Variant v) {
    add_legs(kit, BOX(1, -21, 0, 12, 21, 4), 1.8, "iron");
    kit_fronted(kit, BOX(0, -23, 4, 13, 23, 13), v.material, "drawers", 2, 1);
    kit_block(kit, BOX(0, -23.5, 13, 13.5, 23.5, 14), v.material);
    kit_cushion(kit, BOX(3, -7, 14, 10, 7, 14.8), 0.5, "paint-black");
    kit_block(kit, BOX(5, -1.5, 14.8, 6, 1.5, 22), "paint-black");
    kit_block(kit, BOX(6, -18, 16.5, 7, 18, 37.5), "paint-black");
    kit_block(kit, BOX(7, -17.2, 17.5, 7.1, 17.2, 36.7), "colour-283848");
    kit_slab(kit, 7.1, 7.15, PROFILE({-4, 17.5}, {3, 17.5}, {14, 36.7}, {7, 36.7}), "colour-3c5068",
             "colour-3c5068");
}

static void piano(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -23, 0, 11, 23, 39), v.material);
    kit_block(kit, BOX(0, -24, 39, 12, 24, 40.2), v.material);
    kit_block(kit, BOX(11, -23, 19.5, 19.5, 23, 22), v.material);
    kit_topped(kit, BOX(13.5, -21, 22, 19, 21, 22.8), "paint-white", "piano-keys", 6);
    kit_section(kit, -21, 21, PROFILE({11, 22}, {13.5, 22}, {13.5, 24.5}, {11, 26.5}), v.material);
    EACH_HAND (hand) {
        kit_section(kit, 21 * hand, 23 * hand, PROFILE({11, 22}, {19.5, 22}, {19, 24}, {11, 27}),
                    v.material);
        kit_turned(kit, XY(17.5, 21.7 * hand), 6, PROFILE({0.8, 0}, {1.3, 16}, {1, 19.5}),
                   v.material);
    }
    kit_pair(kit, BOX(11, 1.2, 1, 14.5, 2.4, 1.6), "gilt");
    kit_section(kit, -7, 7, PROFILE({12.6, 25.2}, {12.9, 25.2}, {11.3, 34}, {11, 34}),
                "paint-cream");
}

static void rug(Kit *kit, Variant v) {
    kit_topped(kit, BOX(-v.depth / 2, -v.width / 2, 0, v.depth / 2, v.width / 2, 0.25), "linen-red",
               v.material, 1);
}

static void long_case_clock(Kit *kit, Variant v) {
    kit_cushion(kit, BOX(0, -8, 0, 9.5, 8, 15), 1.2, v.material);
    kit_block(kit, BOX(0.5, -6, 15, 7.5, 6, 46), v.material);
    kit_block(kit, BOX(7.5, -3.8, 19, 7.7, 3.8, 43), "paint-black");
    kit_block(kit, BOX(7.7, -0.25, 27, 8, 0.25, 43), "gilt");
    kit_rod(kit, XYZ(7.7, 0, 25), XYZ(8.2, 0, 25), 2.4, "gilt");
    kit_block(kit, BOX(0, -8, 46, 9.5, 8, 47.5), v.material);
    kit_block(kit, BOX(0.5, -7, 47.5, 8.5, 7, 61), v.material);
    kit_fronted(kit, BOX(8.5, -5.8, 48.5, 8.8, 5.8, 60.1), "gilt", "clock", 1, 1);
    add_crested_board(kit, BOX(0, -8.2, 61, 9.7, 8.2, 66), 3.5, v.material);
    add_ball(kit, XYZ(7, 0, 67.1), 1.1, "gilt");
}

static const Piece pieces[] = {
    {"sofa", N_("Sofa"), N_("couch settee seat"), MOUNT_BACKED, sofa,
     .usual = {0, 76, 0, "linen-cream"}},
    {"leather-sofa", N_("Leather sofa"), N_("couch settee two-seater"), MOUNT_BACKED, sofa,
     .usual = {0, 54, 0, "leather"}},
    {"armchair", N_("Armchair"), N_("easy seat"), MOUNT_BACKED, sofa,
     .usual = {0, 32, 0, "linen-red"}},
    {"wing-chair", N_("Wing chair"), N_("armchair fireside seat"), MOUNT_BACKED, wing_chair,
     .usual.material = "linen-green"},
    {"footstool", N_("Footstool"), N_("ottoman pouffe"), MOUNT_FLOOR, footstool,
     .usual.material = "linen-ochre"},
    {"coffee-table", N_("Coffee table"), N_("low"), MOUNT_FLOOR, coffee_table,
     .usual = {20, 36, 14, "timber"}},
    {"side-table", N_("Side table"), N_("round occasional"), MOUNT_FLOOR, side_table,
     .usual.material = "timber-red"},
    {"sideboard", N_("Sideboard"), N_("cabinet cupboard buffet"), MOUNT_BACKED, sideboard,
     .usual.material = "timber"},
    {"television", N_("Television"), N_("tv screen stand"), MOUNT_BACKED, television,
     .usual.material = "timber"},
    {"piano", N_("Piano"), N_("upright music"), MOUNT_BACKED, piano,
     .usual.material = "timber-red"},
    {"long-case-clock", N_("Long-case clock"), N_("grandfather"), MOUNT_BACKED, long_case_clock,
     .usual.material = "timber-red"},
    {"rug", N_("Red rug"), N_("carpet mat"), MOUNT_FLOOR, rug, .usual = {64, 96, 0, "carpet"}},
    {"blue-rug", N_("Blue rug"), N_("carpet mat"), MOUNT_FLOOR, rug,
     .usual = {48, 72, 0, "carpet-blue"}},
};

const Category living_room_category = CATEGORY(N_("Living room"), pieces);
