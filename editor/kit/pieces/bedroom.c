#include "editor/kit/pieces/joinery.h"

/* A mattress, a quilt with the sheet turned over it, and pillows, on a frame whose top is at `z`.
 */
static void add_bedding(Kit *kit, double half, double z, const char *cloth) {
    kit_block(kit, BOX(2, -half, z - 4, 66, half, z), "timber");
    kit_cushion(kit, BOX(2, 0.5 - half, z, 21, half - 0.5, z + 6), 1.2, "linen-white");
    kit_cushion(kit, BOX(21, -half - 0.8, z - 1, 28, half + 0.8, z + 7.6), 1.2, "linen-white");
    kit_cushion(kit, BOX(28, -half - 0.5, z - 2, 66, half + 0.5, z + 7), 1.8, cloth);
    int pillows = MAX(1, (int)(half / 12));
    for (int i = 0; i < pillows; i++) {
        double y = (2 * i + 1) * half / pillows - half;
        kit_oval(kit, XY(10, y), XY(0.62, 1), 4,
                 PROFILE({8.5, z + 6}, {10.5, z + 7.6}, {9.5, z + 9.2}, {6.5, z + 10.2}),
                 "linen-white");
    }
}

static void add_bedposts(Kit *kit, double half, double head, double foot) {
    kit_pair(kit, BOX(0, half - 1, 0, 2.5, half + 1.5, head), "timber");
    kit_pair(kit, BOX(65.5, half - 1, 0, 68, half + 1.5, foot), "timber");
}

static void bed(Kit *kit, Variant v) {
    double half = v.width / 2;
    add_bedposts(kit, half, 32, 21);
    add_crested_board(kit, BOX(0.5, 1 - half, 6, 2, half - 1, 35), 5, "timber");
    add_crested_board(kit, BOX(66, 1 - half, 6, 67.5, half - 1, 21.5), 2.5, "timber");
    add_bedding(kit, half, 10, v.material);
}

static void four_poster(Kit *kit, Variant v) {
    add_bedposts(kit, 26, 66, 66);
    add_crested_board(kit, BOX(1, -25, 7, 2, 25, 38), 6, "timber");
    kit_block(kit, BOX(0.2, -25, 7, 1, 25, 66), "curtain-red");
    kit_block(kit, BOX(66, -25, 7, 67.5, 25, 19), "timber");
    add_bedding(kit, 26, 11, v.material);
    kit_block(kit, BOX(0, -28, 66, 68.5, 28, 71), "curtain-red");
    kit_block(kit, BOX(0, -29, 71, 69.5, 29, 73), "timber");
    EACH_HAND (hand) {
        kit_section(kit, 26.5 * hand, 27.7 * hand, PROFILE({2.5, 24}, {6, 24}, {18, 66}, {2.5, 66}),
                    "curtain-red");
    }
}

static void bunk_bed(Kit *kit, Variant v) {
    add_bedposts(kit, 15, 54, 54);
    for (int bunk = 0; bunk < 2; bunk++) {
        double z = 8 + 32 * bunk;
        add_bedding(kit, 15, z, bunk ? v.material : "tartan");
        kit_block(kit, BOX(0.5, -14, z - 4, 2, 14, z + 12), "timber");
        kit_block(kit, BOX(66, -14, z - 4, 67.5, 14, z + 12), "timber");
    }
    kit_pair(kit, BOX(2.5, 15.5, 50, 52, 16.5, 52.5), "timber");
    kit_block(kit, BOX(52, 15.5, 0, 54, 17, 52.5), "timber");
    for (int rung = 0; rung < 3; rung++)
        kit_block(kit, BOX(54, 15.5, 15 + 9 * rung, 65.5, 16.5, 16.5 + 9 * rung), "timber");
}

static void cot(Kit *kit, Variant v) {
    EACH_HAND (hand) {
        kit_section(kit, 20 * hand, 21.2 * hand,
                    PROFILE({0, 0}, {22, 0}, {22, 29}, {15, 32}, {7, 32}, {0, 29}), v.material);
    }
    kit_block(kit, BOX(0, -20, 8, 22, 20, 11), v.material);
    kit_cushion(kit, BOX(1.2, -20, 11, 20.8, 20, 14.5), 1, "gingham");
    for (int side = 0; side < 2; side++) {
        double x = 0.6 + 20.8 * side;
        kit_rod(kit, XYZ(x, -20, 27.6), XYZ(x, 20, 27.6), 0.6, v.material);
        for (int bar = -3; bar <= 3; bar++)
            kit_rod(kit, XYZ(x, 5 * bar, 11), XYZ(x, 5 * bar, 27), 0.4, v.material);
    }
}

static void wardrobe(Kit *kit, Variant v) {
    kit_cushion(kit, BOX(0, -22, 0, 19.5, 22, 4), 1, v.material);
    kit_block(kit, BOX(0, -21, 4, 18, 21, 60), v.material);
    kit_fronted(kit, BOX(18, -19, 5, 18.6, 19, 12), v.material, "drawers", 2, 1);
    add_doors(kit, BOX(18, -19, 13, 18.6, 19, 58.5), 2, v.material, "door");
    kit_hull(kit,
             CORNERS({0, -21, 60}, {0, 21, 60}, {18, -21, 60}, {18, 21, 60}, {0, -23.5, 63.5},
                     {0, 23.5, 63.5}, {20.5, -23.5, 63.5}, {20.5, 23.5, 63.5}),
             v.material);
}

static void chest_of_drawers(Kit *kit, Variant v) {
    double half = v.width / 2, top = v.height - 1.2;
    add_legs(kit, BOX(0, -half, 0, v.depth, half, 4), 2.2, v.material);
    kit_block(kit, BOX(0, -half, 4, v.depth, half, top), v.material);
    kit_fronted(kit, BOX(v.depth, 1 - half, 5, v.depth + 0.5, half - 1, top - 0.6), v.material,
                "drawers", 1, (int)round((top - 5) / 6.2));
    kit_block(kit, BOX(0, -half - 0.8, top, v.depth + 1.2, half + 0.8, v.height), v.material);
}

static void dressing_table(Kit *kit, Variant v) {
    add_legs(kit, BOX(0.5, -17, 0, 14, 17, 18), 2, v.material);
    kit_fronted(kit, BOX(0.5, -17, 18, 14, 17, 23), v.material, "drawers-white", 2, 1);
    kit_block(kit, BOX(0, -18, 23, 15, 18, 24), v.material);
    add_crested_board(kit, BOX(1, -10, 24, 2.2, 10, 48), 4, v.material);
    add_crested_board(kit, BOX(2.2, -8.5, 26, 2.4, 8.5, 46.5), 3.5, "glass");
    kit_turned(kit, XY(7, 13), 6, PROFILE({1, 24}, {1.3, 26}, {0.3, 28}), "paint-blue");
}

static void chest(Kit *kit, Variant v) {
    kit_block(kit, BOX(0.4, -16, 0, 16.4, 16, 11), v.material);
    kit_section(kit, -16, 16,
                PROFILE({0.4, 11.3}, {16.4, 11.3}, {15, 15}, {11, 17}, {5.8, 17}, {1.8, 15}),
                v.material);
    EACH_HAND (hand) {
        kit_section(kit, 10 * hand, 12.5 * hand,
                    PROFILE({0, 0}, {16.8, 0}, {16.8, 11.3}, {15.3, 15.3}, {11.1, 17.4},
                            {5.7, 17.4}, {1.5, 15.3}, {0, 11.3}),
                    "iron");
    }
    kit_block(kit, BOX(16.4, -1.5, 8.5, 17, 1.5, 12.5), "gilt");
}

static const Piece pieces[] = {
    {"double-bed", N_("Double bed"), N_("sleep"), MOUNT_BACKED, bed,
     .usual = {0, 50, 0, "linen-red"}},
    {"single-bed", N_("Single bed"), N_("sleep"), MOUNT_BACKED, bed,
     .usual = {0, 30, 0, "linen-blue"}},
    {"four-poster", N_("Four-poster bed"), N_("canopy sleep"), MOUNT_BACKED, four_poster,
     .usual.material = "damask-red"},
    {"bunk-bed", N_("Bunk bed"), N_("children sleep"), MOUNT_BACKED, bunk_bed,
     .usual.material = "linen-blue"},
    {"cot", N_("Cot"), N_("crib baby bed"), MOUNT_BACKED, cot, .usual.material = "paint-white"},
    {"wardrobe", N_("Wardrobe"), N_("closet armoire cupboard"), MOUNT_BACKED, wardrobe,
     .usual.material = "timber"},
    {"chest-of-drawers", N_("Chest of drawers"), N_("dresser bureau"), MOUNT_BACKED,
     chest_of_drawers, .usual = {15, 28, 30, "timber"}},
    {"bedside-table", N_("Bedside table"), N_("nightstand drawers"), MOUNT_BACKED, chest_of_drawers,
     .usual = {12, 14, 18, "timber"}},
    {"dressing-table", N_("Dressing table"), N_("vanity mirror"), MOUNT_BACKED, dressing_table,
     .usual.material = "paint-white"},
    {"chest", N_("Chest"), N_("trunk treasure box"), MOUNT_BACKED, chest,
     .usual.material = "timber"},
};

const Category bedroom_category = CATEGORY(N_("Bedroom"), pieces);
