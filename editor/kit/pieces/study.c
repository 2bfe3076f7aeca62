#include "editor/kit/pieces/joinery.h"

static void desk(Kit *kit, Variant v) {
    EACH_HAND (hand) {
        double y = 18 * hand;
        kit_block(kit, BOX(0.5, y - 7.5, 0, 24, y + 7.5, 2.5), v.material);
        kit_fronted(kit, BOX(1, y - 7, 2.5, 23.5, y + 7, 22.5), v.material, "drawers", 1, 4);
    }
    kit_fronted(kit, BOX(1, -11, 19.5, 23, 11, 22.5), v.material, "drawers", 1, 1);
    kit_block(kit, BOX(0, -26, 22.5, 25, 26, 23.9), v.material);
    kit_block(kit, BOX(2.5, -23.5, 23.9, 22.5, 23.5, 24), "linen-green");
}

static void office_chair(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 6, PROFILE({0.9, 2}, {0.9, 12.5}), "steel");
    kit_oval(kit, MIDDLE, XY(1, 1), 8, PROFILE({7, 12.5}, {8, 13.5}, {8, 14.6}, {6.8, 15.5}),
             v.material);
    kit_section(kit, -1, 1, PROFILE({-8.6, 13}, {-7.8, 13}, {-9, 24}, {-9.8, 24}), "steel");
    add_pillow(kit, BOX(-8.5, -7, 19, -6, 7, 32), 1.4, 1.3, v.material);
    kit_pair(kit, BOX(-1, 8, 13.5, 0.2, 8.7, 20.5), "steel");
    kit_pair(kit, BOX(-5, 7.5, 20.5, 4, 9.2, 21.4), "paint-black");
    for (int foot = 0; foot < 5; foot++) {
        kit_shift(kit, AT(0, 0, 0, 72 * foot));
        kit_section(kit, -0.6, 0.6, PROFILE({0.9, 2}, {8.5, 0}, {10, 0}, {10, 1.6}, {0.9, 4}),
                    "paint-black");
    }
}

static void bookcase(Kit *kit, Variant v) {
    double half = v.width / 2, top = v.height - 3;
    kit_block(kit, BOX(0, -half, 0, 11, half, 4), v.material);
    kit_block(kit, BOX(0, 2 - half, 4, 9, half - 2, top), "books");
    kit_pair(kit, BOX(0, half - 2, 4, 10.5, half, top), v.material);
    kit_hull(kit,
             CORNERS({0, -half, top}, {0, half, top}, {10.5, -half, top}, {10.5, half, top},
                     {0, -half - 1.5, v.height}, {0, half + 1.5, v.height},
                     {12.5, -half - 1.5, v.height}, {12.5, half + 1.5, v.height}),
             v.material);
}

static void shelf(Kit *kit, Variant v) {
    static const char *const covers[] = {"linen-red", "linen-green", "leather", "linen-blue",
                                         "linen-ochre"};
    kit_block(kit, BOX(0, -16, 5, 7.5, 16, 6), v.material);
    EACH_HAND (hand)
        kit_section(kit, 11 * hand, 12 * hand, PROFILE({0, 0}, {1, 0}, {6, 5}, {0, 5}), v.material);
    for (int i = 0; i < 5; i++) {
        kit_block(kit,
                  BOX(0.5, 2 * i - 14, 6, 5.5 + i % 2 * 0.6, 2 * i - 12.1, 14.5 - i * 3 % 4 * 0.6),
                  covers[i]);
    }
    kit_turned(kit, XY(3.5, 9), 8, PROFILE({1.4, 6}, {2.5, 9}, {1.1, 12.5}), "paint-white");
}

static void filing_cabinet(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -7.5, 0, 19, 7.5, 33), v.material);
    for (int drawer = 0; drawer < 3; drawer++) {
        double z = 1.8 + 10.3 * drawer;
        kit_block(kit, BOX(19, -6.8, z, 19.6, 6.8, z + 9.6), v.material);
        kit_block(kit, BOX(19.6, -2.4, z + 3.6, 20.5, 2.4, z + 4.4), "steel");
        kit_block(kit, BOX(19.6, -1.6, z + 6, 19.7, 1.6, z + 7.8), "paint-white");
    }
}

static void computer(Kit *kit, Variant v) {
    kit_cushion(kit, BOX(-6, -3.5, 0, -1, 3.5, 0.6), 0.3, v.material);
    kit_block(kit, BOX(-4.6, -1, 0.6, -3.8, 1, 8), v.material);
    kit_block(kit, BOX(-3.8, -9, 3.5, -3, 9, 15), v.material);
    kit_fronted(kit, BOX(-3, -8.4, 4.4, -2.9, 8.4, 14.4), v.material, "screen", 1, 1);
    kit_section(kit, -7.5, 5.5, PROFILE({1.5, 0}, {6, 0}, {6, 0.4}, {1.5, 0.9}), "paint-grey");
    kit_cushion(kit, BOX(2.2, 7.2, 0, 5.4, 9.2, 1), 0.6, "paint-grey");
}

static void globe(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 8, PROFILE({6, 0}, {6, 1}, {1.2, 3}), v.material);
    kit_turned(kit, MIDDLE, 6, PROFILE({1, 3}, {1.8, 8}, {0.8, 18}), v.material);
    kit_turned(kit, MIDDLE, 12, PROFILE({3, 18}, {6.5, 21.5}, {7.3, 25}, {6.2, 29}, {2.6, 32}),
               "paint-blue");
    kit_lump(kit, XYZ(3.2, -1, 27.2), XYZ(4.2, 4.6, 3.8), 1, "grass");
    kit_lump(kit, XYZ(-2, 2.8, 22.8), XYZ(4.6, 4.4, 3.8), 2, "grass");
    kit_turned(kit, MIDDLE, 12, PROFILE({8.8, 24.6}, {8.8, 25.3}), "gilt");
    kit_turned(kit, MIDDLE, 4, PROFILE({0.6, 32}, {0, 34}), "gilt");
}

static void books(Kit *kit, Variant v) {
    const char *covers[] = {v.material, "linen-green", "linen-red"};
    for (int i = 0; i < 3; i++) {
        double x = 3.2 - 0.3 * i, y = 4.4 - 0.4 * i;
        kit_shift(kit, AT(0, 0, 1.5 * i, i == 1 ? 14 : -5 * i));
        kit_block(kit, BOX(-x, -y, 0, x, y, 1.5), covers[i]);
        kit_block(kit, BOX(0.3 - x, -y - 0.03, 0.25, x + 0.03, y + 0.03, 1.25), "paint-cream");
    }
}

static void easel(Kit *kit, Variant v) {
    EACH_HAND (hand)
        kit_rod(kit, XYZ(6, 10 * hand, 0.2), XYZ(-2, 1.2 * hand, 56), 0.7, v.material);
    kit_rod(kit, XYZ(-13, 0, 0.2), XYZ(-2.5, 0, 52), 0.7, v.material);
    kit_block(kit, BOX(2.5, -13, 24, 6, 13, 25.2), v.material);
    kit_fronted(kit, BOX(3.4, -13, 25.2, 4.4, 13, 44), "linen-white", "landscape-noon", 1, 1);
}

static const Piece pieces[] = {
    {"desk", N_("Desk"), N_("writing table office"), MOUNT_BACKED, desk,
     .usual.material = "timber"},
    {"office-chair", N_("Office chair"), N_("swivel desk seat"), MOUNT_SEAT, office_chair,
     .usual.material = "linen-blue"},
    {"bookcase", N_("Bookcase"), N_("bookshelf library shelves"), MOUNT_BACKED, bookcase,
     .usual = {0, 52, 71, "timber"}},
    {"shelf", N_("Shelf"), N_("books wall"), MOUNT_WALL, shelf, .usual.material = "timber",
     .elevation = 40},
    {"filing-cabinet", N_("Filing cabinet"), N_("office drawers"), MOUNT_BACKED, filing_cabinet,
     .usual.material = "paint-green"},
    {"computer", N_("Computer"), N_("monitor screen keyboard pc"), MOUNT_TOP, computer,
     .usual.material = "paint-black"},
    {"globe", N_("Globe"), N_("world atlas"), MOUNT_FLOOR, globe, .usual.material = "timber-red"},
    {"books", N_("Books"), N_("pile stack"), MOUNT_TOP, books, .usual.material = "leather"},
    {"easel", N_("Easel"), N_("painting artist canvas"), MOUNT_FLOOR, easel,
     .usual.material = "timber-light"},
};

const Category study_category = CATEGORY(N_("Study"), pieces);
