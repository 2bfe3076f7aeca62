#include "editor/kit/pieces/furnishings.h"

static const Vec2 middle = {0, 0};

/* A block whose top edges are rounded along its depth. */
static void add_cushion(Kit *kit, Box3 box, double round, const char *cloth) {
    Vec3 low = box.low, high = box.high;
    kit_slab(kit, low.x, high.x,
             PROFILE({low.y, low.z}, {high.y, low.z}, {high.y, high.z - round},
                     {high.y - round, high.z}, {low.y + round, high.z}, {low.y, high.z - round}),
             cloth, cloth);
}

void fit_rug(Kit *kit, Stance stance, double length, double width) {
    kit_begin(kit, "rug", stance);
    kit_panel(kit, BOX(-length / 2, -width / 2, 0, length / 2, width / 2, 0.25), "linen-red",
              FACE_CEILING, "carpet");
}

void fit_sofa(Kit *kit, Stance stance, double width, const char *cloth) {
    double half = width / 2, seats = MAX(1, round((width - 10) / 22)), seat = (width - 10) / seats;
    kit_begin(kit, seats > 1 ? "sofa" : "armchair", stance);
    kit_block(kit, BOX(1, 1 - half, 0, 24, half - 1, 4), "timber");
    kit_block(kit, BOX(0, 5 - half, 4, 25, half - 5, 9), cloth);
    add_cushion(kit, BOX(0, -half, 4, 26, 5 - half, 21), 1.5, cloth);
    add_cushion(kit, BOX(0, half - 5, 4, 26, half, 21), 1.5, cloth);
    for (int i = 0; i < seats; i++) {
        double y = 5 - half + i * seat;
        add_cushion(kit, BOX(0, y, 9, 7, y + seat, 29), 3, cloth);
        add_cushion(kit, BOX(7, y, 9, 27, y + seat, 14), 1.2, cloth);
    }
}

void fit_chair(Kit *kit, Stance stance, const char *cloth) {
    kit_begin(kit, "chair", stance);
    kit_pair(kit, BOX(5, 5, 0, 6.5, 6.5, 13), "timber");
    kit_pair(kit, BOX(-7, 5, 0, -5.5, 6.5, 30), "timber");
    kit_block(kit, BOX(-5.5, -7, 13, 7, 7, 15), cloth);
    kit_block(kit, BOX(-6.8, -5, 21, -5.8, 5, 29), "timber");
}

void fit_table(Kit *kit, Stance stance, Vec3 size) {
    double x = size.x / 2, y = size.y / 2;
    kit_begin(kit, "table", stance);
    kit_pair(kit, BOX(x - 3.5, y - 3.5, 0, x - 1.5, y - 1.5, size.z - 4), "timber");
    kit_pair(kit, BOX(1.5 - x, y - 3.5, 0, 3.5 - x, y - 1.5, size.z - 4), "timber");
    kit_block(kit, BOX(1.5 - x, 1.5 - y, size.z - 4, x - 1.5, y - 1.5, size.z - 1.5), "timber");
    kit_block(kit, BOX(-x, -y, size.z - 1.5, x, y, size.z), "timber");
}

void fit_dining_table(Kit *kit, Stance stance, int pairs, const char *cloth) {
    fit_table(kit, stance, (Vec3){22 * pairs + 8, 30, 24});
    kit_turned(kit, middle, 8, PROFILE({2.5, 24}, {5.5, 27.5}), "tiles");
    for (int i = 0; i < pairs * 2; i++) {
        int place = i / 2, side = i % 2 * 2 - 1;
        fit_chair(kit,
                  stance_shift(stance, 22 * place - 11 * (pairs - 1), 17 * side, 0, -90 * side),
                  cloth);
    }
}

void fit_bookcase(Kit *kit, Stance stance, double width, double height) {
    double half = width / 2;
    kit_begin(kit, "bookcase", stance);
    kit_block(kit, BOX(0, -half, 0, 11, half, 4), "timber");
    kit_block(kit, BOX(0, 2 - half, 4, 9, half - 2, height - 3), "books");
    kit_pair(kit, BOX(0, half - 2, 4, 10.5, half, height - 3), "timber");
    kit_block(kit, BOX(0, -half - 1, height - 3, 12, half + 1, height), "timber");
}

void fit_bed(Kit *kit, Stance stance, double width, const char *cloth) {
    double half = width / 2;
    kit_begin(kit, "bed", stance);
    add_cushion(kit, BOX(0, -half - 1, 0, 2.5, half + 1, 34), 5, "timber");
    add_cushion(kit, BOX(66, -half - 1, 0, 68, half + 1, 21), 2, "timber");
    kit_block(kit, BOX(2.5, -half, 5, 66, half, 10), "timber");
    add_cushion(kit, BOX(2.5, -half, 10, 24, half, 16.5), 2, "linen-cream");
    add_cushion(kit, BOX(24, -half - 0.5, 8, 66, half + 0.5, 17.5), 2.5, cloth);
    int pillows = (int)(width / 24);
    for (int i = 0; i < pillows; i++) {
        double y = (i + 0.5) * width / pillows - half;
        add_cushion(kit, BOX(4, y - 10, 16.5, 16, y + 10, 20.5), 2.5, "linen-cream");
    }
}

void fit_wardrobe(Kit *kit, Stance stance) {
    kit_begin(kit, "wardrobe", stance);
    kit_block(kit, BOX(0, -21, 0, 18, 21, 60), "timber");
    kit_block(kit, BOX(0, -23, 60, 20, 23, 63), "timber");
    kit_panel(kit, BOX(18, -19, 4, 19, 0, 58), "timber", FACE_WALL, "door");
    kit_panel(kit, BOX(18, 0, 4, 19, 19, 58), "timber", FACE_WALL, "door");
}

void fit_counter(Kit *kit, Stance stance, double width) {
    kit_begin(kit, "counter", stance);
    kit_panel(kit, BOX(0, -width / 2, 0, 18, width / 2, 27), "linen-cream", FACE_WALL, "wainscot");
    kit_block(kit, BOX(0, -width / 2, 27, 20, width / 2, 29), "marble-red");
}

void fit_stove(Kit *kit, Stance stance) {
    kit_begin(kit, "stove", stance);
    kit_block(kit, BOX(0, -16, 0, 20, 16, 29), "metal");
    kit_panel(kit, BOX(20, -8, 7, 20.5, 8, 19), "metal", FACE_WALL, "fire");
    kit_block(kit, BOX(20, -14, 23, 22, 14, 24), "gilt");
    kit_turned(kit, (Vec2){10, 6}, 8, PROFILE({4.5, 29}, {4.5, 34}, {1, 36}), "gilt");
    kit_slab(kit, 0, 16, PROFILE({-17, 56}, {17, 56}, {17, 59}, {7, 72}, {-7, 72}, {-17, 59}),
             "gilt", "gilt");
    kit_block(kit, BOX(0, -6, 72, 10, 6, 96), "gilt");
}

void fit_bath(Kit *kit, Stance stance) {
    kit_begin(kit, "bath", stance);
    kit_block(kit, BOX(0, -28, 0, 3, 28, 18), "marble");
    kit_block(kit, BOX(23, -28, 0, 26, 28, 18), "marble");
    kit_pair(kit, BOX(3, 25, 0, 23, 28, 18), "marble");
    kit_block(kit, BOX(3, -25, 0, 23, 25, 14), "water");
    kit_block(kit, BOX(0, -1, 22, 7, 1, 24), "gilt");
}

void fit_barrel(Kit *kit, Stance stance) {
    kit_begin(kit, "barrel", stance);
    kit_turned(kit, middle, 10, PROFILE({10, 0}, {12.5, 9}, {12.5, 23}, {10, 32}), "timber");
    kit_turned(kit, middle, 10, PROFILE({12.8, 8}, {12.8, 10}), "metal");
    kit_turned(kit, middle, 10, PROFILE({12.8, 22}, {12.8, 24}), "metal");
}

void fit_lamp(Kit *kit, Stance stance, double height) {
    kit_begin(kit, "lamp", stance);
    kit_turned(kit, middle, 6, PROFILE({3.5, 0}, {0.5, 2.5}), "gilt");
    kit_block(kit, BOX(-0.4, -0.4, 2, 0.4, 0.4, height), "gilt");
    kit_turned(kit, middle, 8, PROFILE({6, height}, {3.5, height + 8}), "lamp");
    kit_light(kit, (Vec3){0, 0, height + 10}, 110, 0.32, LIGHT_CANDLE);
}
