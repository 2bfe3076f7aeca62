#include "editor/kit/pieces/joinery.h"

static void rock(Kit *kit, Variant v) {
    kit_lump(kit, XYZ(0, 0, v.height * 0.3), XYZ(v.width * 0.4, v.width / 2, v.height * 0.74),
             (guint32)v.width, v.material);
}

static void rocks(Kit *kit, Variant v) {
    kit_lump(kit, XYZ(-6, 4, 14), XYZ(20, 24, 32), 2, v.material);
    kit_lump(kit, XYZ(6, -25, 6), XYZ(16, 15, 16), 7, v.material);
    kit_lump(kit, XYZ(21, 16, 3), XYZ(9, 12, 9), 4, v.material);
}

/* Gentle enough to walk over. */
static void mound(Kit *kit, Variant v) {
    double radius = v.width / 2;
    kit_turned(kit, MIDDLE, 5 + (int)radius % 3,
               PROFILE({radius, -1}, {radius * 0.55, v.height * 0.7}, {radius * 0.15, v.height}),
               v.material);
}

static void path(Kit *kit, Variant v) {
    kit_block(kit, BOX(-v.depth / 2, -v.width / 2, 0, v.depth / 2, v.width / 2, 0.5), v.material);
}

static void tiered_fountain(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 8, PROFILE({10, 0}, {5, 26}), v.material);
    kit_turned(kit, MIDDLE, 12, PROFILE({5, 26}, {20, 30}, {26, 36}), v.material);
    kit_turned(kit, MIDDLE, 12, PROFILE({23, 36}, {23, 36.25}), "water");
    kit_turned(kit, MIDDLE, 8, PROFILE({4, 36.25}, {2.5, 54}), v.material);
    kit_turned(kit, MIDDLE, 8, PROFILE({2.5, 54}, {10, 57}, {13, 61}), v.material);
    kit_turned(kit, MIDDLE, 6, PROFILE({1, 61}, {4, 67}, {0, 78}), "gilt");
}

/* An eight-sided wall round water that is `level` deep. */
static void add_pool(Kit *kit, double radius, double height, double level, const char *stone) {
    double inner = radius - 5, spread = tan(G_PI / 8);
    kit_turned(kit, MIDDLE, 8, PROFILE({inner, 0}, {inner, level}), "water");
    for (int side = 0; side < 8; side++) {
        kit_shift(kit, AT(0, 0, 0, 45 * side));
        Vec3 points[8];
        for (int i = 0; i < 8; i++) {
            double x = i & 1 ? radius : inner;
            points[i] = XYZ(x, x * (i & 2 ? spread : -spread), i & 4 ? height : 0);
        }
        kit_hull(kit, (Corners){points, 8}, stone);
    }
    kit_shift(kit, AT(0));
}

static void fountain(Kit *kit, Variant v) {
    add_pool(kit, 52, 14, 10, v.material);
    tiered_fountain(kit, v);
}

static void well(Kit *kit, Variant v) {
    add_pool(kit, 22, 24, 10, v.material);
    kit_pair(kit, BOX(-1.5, 18, 24, 1.5, 21, 62), "timber-dark");
    kit_rod(kit, XYZ(0, -18, 50), XYZ(0, 18, 50), 2, "timber");
    kit_rod(kit, XYZ(0, 0, 37), XYZ(0, 0, 48), 0.3, "wicker");
    kit_turned(kit, MIDDLE, 8, PROFILE({3.2, 29}, {4.4, 37}), "staves");
    kit_section(kit, -21, 21, PROFILE({-13, 62}, {13, 62}, {0, 73}), "timber-dark");
    EACH_HAND (hand) {
        kit_section(kit, -26, 26, PROFILE({0, 73}, {0, 75}, {21 * hand, 57.2}, {21 * hand, 55.2}),
                    "roof");
    }
}

static void stone_bench(Kit *kit, Variant v) {
    kit_pair(kit, BOX(2, 15, 0, 13, 21, 12), "ashlar");
    kit_cushion(kit, BOX(0, -26, 12, 15, 26, 15), 0.8, v.material);
}

static void park_bench(Kit *kit, Variant v) {
    EACH_HAND (hand) {
        double inner = 23 * hand, outer = 24.4 * hand;
        kit_section(kit, inner, outer, PROFILE({2.5, 0}, {4, 0}, {4, 13}, {1.2, 28}, {0, 28}),
                    "iron");
        kit_section(kit, inner, outer, PROFILE({17, 0}, {18.5, 0}, {17.5, 20}, {16, 20}), "iron");
        kit_section(kit, inner, outer, PROFILE({4, 11.8}, {16.5, 11.8}, {16.5, 13}, {4, 13}),
                    "iron");
        kit_section(kit, inner, outer, PROFILE({2.4, 20}, {18.5, 20}, {17.5, 21.2}, {2.4, 21.2}),
                    "iron");
    }
    for (int slat = 0; slat < 3; slat++) {
        double x = 4.5 + 4.3 * slat, back = 3.5 - 0.8 * slat, z = 16 + 4.3 * slat;
        kit_block(kit, BOX(x, -26, 13, x + 3.5, 26, 14), v.material);
        kit_section(kit, -26, 26,
                    PROFILE({back, z}, {back + 1, z}, {back + 0.4, z + 3.4}, {back - 0.6, z + 3.4}),
                    v.material);
    }
}

static void fence(Kit *kit, Variant v) {
    kit_block(kit, BOX(-1.5, -32, 7, 0, 32, 9.5), v.material);
    kit_block(kit, BOX(-1.5, -32, 20, 0, 32, 22.5), v.material);
    for (int picket = 0; picket < 8; picket++) {
        double y = 8 * picket - 28;
        kit_slab(kit, 0, 0.8,
                 PROFILE({y - 2.2, 0}, {y + 2.2, 0}, {y + 2.2, 27}, {y, 31}, {y - 2.2, 27}),
                 v.material, v.material);
    }
}

static void pergola(Kit *kit, Variant v) {
    EACH_HAND (hand) {
        double x = 32 * hand;
        kit_pair(kit, BOX(x - 2, 30, 0, x + 2, 34, 74), v.material);
        kit_slab(kit, x - 1.5, x + 1.5, PROFILE({-39, 74}, {39, 74}, {44, 79}, {-44, 79}),
                 v.material, v.material);
    }
    for (int rafter = -2; rafter <= 2; rafter++) {
        kit_section(kit, 16 * rafter - 1, 16 * rafter + 1,
                    PROFILE({-40, 79}, {40, 79}, {44, 83}, {-44, 83}), v.material);
    }
    kit_lump(kit, XYZ(22, 24, 85), XYZ(22, 20, 8), 1, "blossom");
    kit_lump(kit, XYZ(32, 32, 38), XYZ(8, 8, 46), 2, "blossom");
}

static void sundial(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 8, PROFILE({9, 0}, {9, 2}, {4, 4.5}), v.material);
    kit_turned(kit, MIDDLE, 8, PROFILE({3, 4.5}, {4.6, 11}, {2.4, 25}), v.material);
    kit_turned(kit, MIDDLE, 8, PROFILE({2.4, 25}, {8, 28}, {8, 29.5}), v.material);
    kit_turned(kit, MIDDLE, 12, PROFILE({6.5, 29.5}, {6.5, 29.9}), "gilt");
    kit_slab(kit, -0.2, 0.2, PROFILE({-4.5, 29.9}, {3, 29.9}, {4.5, 36}), "gilt", "gilt");
}

static void obelisk(Kit *kit, Variant v) {
    kit_block(kit, BOX(-18, -18, 0, 18, 18, 6), "limestone");
    kit_cushion(kit, BOX(-13, -13, 6, 13, 13, 28), 2, "limestone");
    kit_turned(kit, MIDDLE, 4, PROFILE({9.5, 28}, {6, 116}), v.material);
    kit_turned(kit, MIDDLE, 4, PROFILE({6, 116}, {0, 127}), "gilt");
}

static const Piece pieces[] = {
    {"rock", N_("Boulder"), N_("rock stone"), MOUNT_FLOOR, rock, .usual = {0, 40, 22, "rock"}},
    {"rocks", N_("Rocks"), N_("boulders stones crag"), MOUNT_FLOOR, rocks,
     .usual.material = "rock"},
    {"mound", N_("Mound"), N_("hill ground terrain"), MOUNT_FLOOR, mound,
     .usual = {0, 160, 18, "grass"}},
    {"path", N_("Path"), N_("paving flagstones"), MOUNT_FLOOR, path,
     .usual = {96, 48, 0, "flagstones"}},
    {"fountain", N_("Fountain"), N_("water pool basin"), MOUNT_FLOOR, fountain,
     .usual.material = "marble"},
    {"tiered-fountain", N_("Tiered bowls"), N_("fountain water bird bath"), MOUNT_FLOOR,
     tiered_fountain, .usual.material = "marble"},
    {"well", N_("Well"), N_("water wishing"), MOUNT_FLOOR, well, .usual.material = "rubble"},
    {"stone-bench", N_("Stone bench"), N_("seat"), MOUNT_BACKED, stone_bench,
     .usual.material = "marble"},
    {"park-bench", N_("Park bench"), N_("seat"), MOUNT_BACKED, park_bench,
     .usual.material = "timber-light"},
    {"fence", N_("Picket fence"), N_("railing paling"), MOUNT_FLOOR, fence,
     .usual.material = "paint-white"},
    {"pergola", N_("Pergola"), N_("arbour trellis roses"), MOUNT_FLOOR, pergola,
     .usual.material = "timber-light"},
    {"sundial", N_("Sundial"), N_("pedestal"), MOUNT_FLOOR, sundial, .usual.material = "limestone"},
    {"obelisk", N_("Obelisk"), N_("monument temple"), MOUNT_FLOOR, obelisk,
     .usual.material = "marble-red"},
};

const Category garden_category = CATEGORY(N_("Garden"), pieces);
