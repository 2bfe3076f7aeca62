#include "editor/kit/pieces/joinery.h"

static void painting(Kit *kit, Variant v) {
    double half = v.width / 2;
    kit_fronted(kit, BOX(0, -half, 0, 1.5, half, v.width * 0.7),
                g_str_has_prefix(v.material, "landscape") ? "gilt" : "paint-black", v.material, 1,
                1);
}

/* A shallow recess, so that it brings its own face to reflect from. */
static void mirror(Kit *kit, Variant v) {
    kit_framed_recess(kit, kit_locate(kit, AT(0)), (Gap){.width = v.width, .height = v.height});
}

static void wall_clock(Kit *kit, Variant v) {
    add_pillow(kit, BOX(0, -7, 0, 2, 7, 14), 0, 1, v.material);
    kit_fronted(kit, BOX(2, -5.8, 1.2, 2.1, 5.8, 12.8), v.material, "clock", 1, 1);
}

static void curtains(Kit *kit, Variant v) {
    double half = v.width / 2, top = v.height, tie = top * 0.38;
    kit_rod(kit, XYZ(3, -half - 2, top + 0.6), XYZ(3, half + 2, top + 0.6), 0.6, "gilt");
    kit_pair(kit, BOX(0, half, top, 2.4, half + 1, top + 1.2), "gilt");
    EACH_HAND (hand) {
        double edge = half * hand;
        kit_slab(kit, 1.5, 4.5,
                 PROFILE({edge, tie + 1.5}, {edge - 5 * hand, tie + 1.5},
                         {edge - 13 * hand, top * 0.62}, {edge - 17 * hand, top}, {edge, top}),
                 v.material, v.material);
        kit_slab(kit, 1.5, 4.5,
                 PROFILE({edge, 0}, {edge - 8 * hand, 0}, {edge - 5 * hand, tie}, {edge, tie}),
                 v.material, v.material);
    }
    kit_pair(kit, BOX(1.2, half - 5.3, tie, 4.8, half + 0.3, tie + 1.5), "gilt");
}

static void banner(Kit *kit, Variant v) {
    kit_rod(kit, XYZ(1, -14, 48.7), XYZ(1, 14, 48.7), 0.7, "gilt");
    kit_slab(kit, 0.5, 1, PROFILE({0, 0}, {12, 9}, {12, 48}, {-12, 48}, {-12, 9}), "gilt", "gilt");
    kit_slab(kit, 1, 1.2, PROFILE({0, 1.8}, {10.6, 9.8}, {10.6, 48}, {-10.6, 48}, {-10.6, 9.8}),
             v.material, v.material);
    kit_slab(kit, 1.2, 1.4, PROFILE({0, 19}, {5.5, 28}, {0, 37}, {-5.5, 28}), "gilt", "gilt");
}

static void vase(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 8, PROFILE({1.6, 0}, {2.8, 3}, {2.6, 5}, {1.1, 7}), v.material);
    kit_turned(kit, MIDDLE, 8, PROFILE({1.1, 7}, {1.7, 8.5}), v.material);
    for (int flower = 0; flower < 5; flower++) {
        double x = 1.2 + 0.8 * flower, z = 16 - 0.8 * flower;
        kit_shift(kit, AT(0, 0, 0, 137.5 * flower));
        kit_rod(kit, XYZ(0.5, 0, 8.4), XYZ(x, 0, z), 0.16, "grass");
        kit_turned(kit, XY(x, 0), 5, PROFILE({0.4, z}, {1.1, z + 1}, {0.7, z + 2.6}),
                   flower % 2 ? "paint-yellow" : "paint-red");
    }
}

static void urn(Kit *kit, Variant v) {
    kit_cushion(kit, BOX(-7.5, -7.5, 0, 7.5, 7.5, 4), 1.5, v.material);
    kit_block(kit, BOX(-6, -6, 4, 6, 6, 22), v.material);
    kit_block(kit, BOX(-7.5, -7.5, 22, 7.5, 7.5, 24), v.material);
    kit_turned(kit, MIDDLE, 8, PROFILE({4, 24}, {1.6, 27.5}), v.material);
    kit_turned(kit, MIDDLE, 10, PROFILE({1.6, 27.5}, {5.6, 30.5}, {6.4, 35}, {4.4, 39}),
               v.material);
    kit_turned(kit, MIDDLE, 10, PROFILE({4.4, 39}, {6.8, 42}), v.material);
}

static void sculpture(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 8, PROFILE({12, 0}, {12, 3}, {8, 6}), "marble");
    kit_turned(kit, MIDDLE, 8, PROFILE({7, 6}, {7, 24}), v.material);
    kit_turned(kit, MIDDLE, 8, PROFILE({7, 24}, {11, 27}, {11, 29}), "marble");
    kit_move(kit, (Motion){.spin = 30});
    kit_turned(kit, MIDDLE, 4, PROFILE({0, 32}, {7, 46}, {0, 62}), "gilt");
    kit_turned(kit, XY(15, 0), 4, PROFILE({0, 46}, {2.5, 51}, {0, 56}), "water");
    kit_turned(kit, XY(-15, 0), 4, PROFILE({0, 37}, {2.5, 42}, {0, 47}), "water");
}

static const Piece pieces[] = {
    {"painting", N_("Landscape at dawn"), N_("painting picture art"), MOUNT_WALL, painting,
     .usual = {0, 42, 0, "landscape-dawn"}, .elevation = 42},
    {"noon-painting", N_("Landscape at noon"), N_("painting picture art"), MOUNT_WALL, painting,
     .usual = {0, 36, 0, "landscape-noon"}, .elevation = 42},
    {"abstract-painting", N_("Abstract painting"), N_("picture art modern"), MOUNT_WALL, painting,
     .usual = {0, 36, 0, "painting-abstract"}, .elevation = 42},
    {"mirror", N_("Mirror"), N_("looking glass frame"), MOUNT_WALL, mirror,
     .usual = {.width = 28, .height = 42}, .elevation = 26},
    {"wall-clock", N_("Wall clock"), N_("time"), MOUNT_WALL, wall_clock, .usual.material = "timber",
     .elevation = 54},
    {"curtains", N_("Curtains"), N_("drapes window"), MOUNT_WALL, curtains,
     .usual = {0, 72, 76, "curtain-red"}, .elevation = 2},
    {"banner", N_("Banner"), N_("flag tapestry castle"), MOUNT_WALL, banner,
     .usual.material = "linen-red", .elevation = 36},
    {"vase", N_("Vase of flowers"), N_("bouquet tulips"), MOUNT_TOP, vase,
     .usual.material = "paint-blue"},
    {"urn", N_("Urn"), N_("pedestal plinth vase"), MOUNT_FLOOR, urn, .usual.material = "marble"},
    {"sculpture", N_("Turning jewel"), N_("sculpture statue pedestal"), MOUNT_FLOOR, sculpture,
     .usual.material = "marble-red"},
};

const Category ornament_category = CATEGORY(N_("Ornaments"), pieces);
