#include "editor/kit/pieces/furnishings.h"

static const Vec2 middle = {0, 0};

static void add_foliage(Kit *kit, Vec2 centre, double z, double radius, const char *texture) {
    kit_turned(kit, centre, 7,
               PROFILE({radius * 0.55, z - radius * 0.75}, {radius, z - radius * 0.25},
                       {radius, z + radius * 0.2}, {radius * 0.7, z + radius * 0.7},
                       {radius * 0.25, z + radius * 0.92}),
               texture);
}

void fit_tree(Kit *kit, Stance stance, double height) {
    kit_begin(kit, "tree", stance);
    kit_turned(kit, middle, 6, PROFILE({height * 0.04, 0}, {height * 0.022, height * 0.65}),
               "timber");
    add_foliage(kit, middle, height * 0.78, height * 0.24, "leaves");
    for (int i = 0; i < 3; i++) {
        Vec2 bough = vec2_scale(vec2_from_degrees(i * 125), height * (0.17 + 0.02 * i));
        add_foliage(kit, bough, height * (0.57 + 0.05 * i), height * (0.19 - 0.015 * i), "leaves");
    }
}

void fit_cypress(Kit *kit, Stance stance, double height) {
    kit_begin(kit, "cypress", stance);
    kit_block(kit, BOX(-2, -2, 0, 2, 2, height * 0.1), "timber");
    kit_turned(kit, middle, 7,
               PROFILE({height * 0.06, height * 0.07}, {height * 0.12, height * 0.25},
                       {height * 0.09, height * 0.65}, {0, height}),
               "leaves");
}

void fit_bush(Kit *kit, Stance stance, double radius) {
    kit_begin(kit, "bush", stance);
    add_foliage(kit, middle, radius * 0.55, radius, "blossom");
}

void fit_potted_plant(Kit *kit, Stance stance) {
    kit_begin(kit, "potted-plant", stance);
    kit_turned(kit, middle, 8, PROFILE({4.5, 0}, {7, 9}, {7, 13}), "tiles");
    kit_block(kit, BOX(-0.6, -0.6, 13, 0.6, 0.6, 28), "timber");
    add_foliage(kit, middle, 35, 10, "leaves");
}

void fit_bench(Kit *kit, Stance stance) {
    kit_begin(kit, "bench", stance);
    kit_pair(kit, BOX(2, 15, 0, 13, 21, 12), "ashlar");
    kit_block(kit, BOX(0, -26, 12, 15, 26, 15), "marble");
}

void fit_fountain(Kit *kit, Stance stance) {
    kit_begin(kit, "fountain", stance);
    kit_turned(kit, middle, 8, PROFILE({10, 0}, {5, 26}), "marble");
    kit_turned(kit, middle, 12, PROFILE({5, 26}, {20, 30}, {26, 36}), "marble");
    kit_turned(kit, middle, 12, PROFILE({23, 35}, {23, 36.25}), "water");
    kit_turned(kit, middle, 8, PROFILE({4, 36}, {2.5, 54}), "marble");
    kit_turned(kit, middle, 8, PROFILE({2.5, 54}, {10, 57}, {13, 61}), "marble");
    kit_turned(kit, middle, 6, PROFILE({1, 61}, {4, 67}, {0, 78}), "gilt");
}

void fit_path(Kit *kit, Stance stance, double length, double width) {
    kit_begin(kit, "path", stance);
    kit_block(kit, BOX(0, -width / 2, 0, length, width / 2, 0.5), "flagstones");
}

void fit_sun(Kit *kit, Stance stance, double brightness) {
    kit_begin(kit, "sun", stance);
    kit_light(kit, (Vec3){0, 0, 480}, 3200, brightness, LIGHT_SUN);
}

void fit_mound(Kit *kit, Stance stance, double radius, double height, const char *texture) {
    kit_begin(kit, g_str_equal(texture, "grass") ? "mound" : "rock", stance);
    kit_turned(kit, middle, 5 + (int)radius % 3,
               PROFILE({radius, -1}, {radius * 0.55, height * 0.7}, {radius * 0.15, height}),
               texture);
}

void fit_roof(Kit *kit, Stance stance, Vec3 size, const char *wall) {
    const double overhang = 12, thickness = 5;
    double half = size.y / 2, end = size.x / 2, eaves = half + overhang,
           sag = overhang * size.z / half;
    kit_begin(kit, "roof", stance);
    kit_slab(kit, -end, end, PROFILE({-half, 0}, {half, 0}, {0, size.z}), wall, wall);
    for (int side = 0; side < 2; side++) {
        kit_begin(kit, "roof", stance_shift(stance, 0, 0, 0, side * 180));
        kit_slab(
            kit, -end - overhang, end + overhang,
            PROFILE({0, size.z}, {eaves, -sag}, {eaves, thickness - sag}, {0, size.z + thickness}),
            "roof", "timber");
    }
}
