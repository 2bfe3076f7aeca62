#include "editor/kit/pieces/joinery.h"

static void tree(Kit *kit, Variant v) {
    double h = v.height;
    kit_turned(kit, MIDDLE, 6, PROFILE({h * 0.06, 0}, {h * 0.036, h * 0.05}), "bark");
    kit_turned(kit, MIDDLE, 6, PROFILE({h * 0.036, h * 0.05}, {h * 0.022, h * 0.62}), "bark");
    add_foliage(kit, XYZ(0, 0, h * 0.78), h * 0.24, v.material);
    for (int i = 0; i < 3; i++) {
        Vec3 bough = vec3_from_plan(vec2_scale(vec2_from_degrees(i * 125), h * (0.17 + 0.02 * i)),
                                    h * (0.57 + 0.05 * i));
        kit_taper(kit, XYZ(0, 0, h * (0.3 + 0.04 * i)), bough, XY(h * 0.018, h * 0.01), 4, "bark");
        add_foliage(kit, bough, h * (0.19 - 0.015 * i), v.material);
    }
}

static void birch(Kit *kit, Variant v) {
    double h = v.height;
    kit_turned(kit, MIDDLE, 6, PROFILE({h * 0.02, 0}, {h * 0.01, h * 0.75}), "bark-birch");
    for (int i = 0; i < 5; i++) {
        double radius = h * (0.165 - 0.013 * i);
        Vec2 bough = vec2_scale(vec2_from_degrees(i * 140), h * 0.025 * (4 - i));
        kit_lump(kit, vec3_from_plan(bough, h * (0.53 + 0.08 * i)),
                 XYZ(radius, radius, radius * 1.25), i, v.material);
    }
}

static void fir(Kit *kit, Variant v) {
    double h = v.height;
    kit_turned(kit, MIDDLE, 6, PROFILE({h * 0.03, 0}, {h * 0.022, h * 0.14}), "bark");
    for (int tier = 0; tier < 5; tier++) {
        double radius = h * (0.25 - 0.04 * tier), z = h * (0.14 + 0.16 * tier);
        kit_shift(kit, AT(0, 0, z, 25 * tier));
        kit_turned(
            kit, MIDDLE, 7,
            PROFILE({radius, 0}, {tier < 4 ? radius * 0.42 : 0, h * (tier < 4 ? 0.16 : 0.22)}),
            v.material);
    }
}

static void cypress(Kit *kit, Variant v) {
    double h = v.height;
    kit_block(kit, BOX(-2, -2, 0, 2, 2, h * 0.07), "bark");
    kit_turned(kit, MIDDLE, 7,
               PROFILE({h * 0.06, h * 0.07}, {h * 0.12, h * 0.25}, {h * 0.09, h * 0.65}, {0, h}),
               v.material);
}

/* A pointed leaf with a ridge, from `foot` to `tip`, which lie in the plane where Y is 0. */
static void add_leaf(Kit *kit, Vec3 foot, Vec3 tip, double width, const char *texture) {
    Vec3 along = vec3_subtract(tip, foot), widest = vec3_between(foot, tip, 0.55);
    Vec3 ridge = vec3_add_scaled(widest, XYZ(-along.z, 0, along.x), 0.09);
    kit_hull(kit,
             CORNERS(foot, tip, ridge, {widest.x, width / 2, widest.z},
                     {widest.x, -width / 2, widest.z}),
             texture);
}

static void palm(Kit *kit, Variant v) {
    double h = v.height;
    kit_turned(kit, MIDDLE, 6, PROFILE({h * 0.036, 0}, {h * 0.02, h * 0.82}), "bark");
    for (int frond = 0; frond < 11; frond++) {
        double bend = h * (0.12 + 0.008 * frond), rise = h * (0.17 - 0.017 * frond),
               half = h * 0.05;
        Vec3 ridge = {bend, 0, rise}, left = {bend, half, rise - half / 2},
             right = {bend, -half, left.z};
        kit_shift(kit, AT(0, 0, h * 0.81, 137.5 * frond));
        kit_hull(kit, CORNERS({0, 0, 0}, ridge, left, right), v.material);
        kit_hull(kit, CORNERS({bend + h * 0.19, 0, rise * 1.7 - h * 0.15}, ridge, left, right),
                 v.material);
    }
}

static void bush(Kit *kit, Variant v) {
    add_foliage(kit, XYZ(0, 0, v.width * 0.275), v.width / 2, v.material);
}

static void hedge(Kit *kit, Variant v) {
    kit_cushion(kit, BOX(-v.depth / 2, -v.width / 2, 0, v.depth / 2, v.width / 2, v.height), 4,
                v.material);
}

static void add_pot(Kit *kit, double radius, double height, const char *texture) {
    kit_turned(kit, MIDDLE, 8, PROFILE({radius * 0.62, 0}, {radius * 0.92, height * 0.82}),
               texture);
    kit_turned(kit, MIDDLE, 8, PROFILE({radius, height * 0.82}, {radius, height}), texture);
    kit_turned(kit, MIDDLE, 8, PROFILE({radius * 0.84, height}, {radius * 0.3, height + 0.4}),
               "earth");
}

static void bay_tree(Kit *kit, Variant v) {
    add_pot(kit, 7, 13, v.material);
    kit_rod(kit, XYZ(0, 0, 13), XYZ(0, 0, 28), 0.6, "bark");
    add_foliage(kit, XYZ(0, 0, 35), 10, "leaves");
}

static void house_plant(Kit *kit, Variant v) {
    double h = v.height;
    add_pot(kit, h * 0.16, h * 0.28, v.material);
    for (int leaf = 0; leaf < 11; leaf++) {
        kit_shift(kit, AT(0, 0, h * 0.28, 137.5 * leaf));
        add_leaf(kit, XYZ(h * 0.02, 0, 0),
                 XYZ(h * (0.08 + 0.034 * leaf), 0, h * (0.72 - 0.042 * leaf)), h * 0.15, "grass");
    }
}

static void planter(Kit *kit, Variant v) {
    kit_section(kit, -19, 19, PROFILE({1.5, 0}, {10.5, 0}, {11.5, 9}, {0.5, 9}), v.material);
    kit_block(kit, BOX(0, -20, 9, 12, 20, 10.5), v.material);
    for (int i = -1; i <= 1; i++)
        kit_lump(kit, XYZ(6.5, 12 * i, 13), XYZ(6, 8, 6), 5 + i, "blossom");
}

static const Piece pieces[] = {
    {"house-plant", N_("House plant"), N_("pot potted fern indoor"), MOUNT_TOP, house_plant,
     .usual = {0, 0, 42, "terracotta"}},
    {"small-plant", N_("Small plant"), N_("pot potted indoor"), MOUNT_TOP, house_plant,
     .usual = {0, 0, 15, "paint-white"}},
    {"bay-tree", N_("Potted bay"), N_("plant topiary tree"), MOUNT_FLOOR, bay_tree,
     .usual.material = "tiles"},
    {"planter", N_("Planter"), N_("flowers trough box"), MOUNT_BACKED, planter,
     .usual.material = "terracotta"},
    {"tree", N_("Oak"), N_("tree"), MOUNT_FLOOR, tree, .usual = {0, 0, 190, "leaves"}},
    {"autumn-tree", N_("Maple"), N_("tree autumn fall"), MOUNT_FLOOR, tree,
     .usual = {0, 0, 150, "leaves-autumn"}},
    {"birch", N_("Birch"), N_("tree"), MOUNT_FLOOR, birch, .usual = {0, 0, 190, "leaves"}},
    {"fir", N_("Fir"), N_("tree pine spruce conifer"), MOUNT_FLOOR, fir,
     .usual = {0, 0, 190, "needles"}},
    {"cypress", N_("Cypress"), N_("tree conifer"), MOUNT_FLOOR, cypress,
     .usual = {0, 0, 150, "leaves"}},
    {"palm", N_("Palm"), N_("tree tropical"), MOUNT_FLOOR, palm, .usual = {0, 0, 170, "grass"}},
    {"bush", N_("Rose bush"), N_("shrub flowers"), MOUNT_FLOOR, bush,
     .usual = {0, 36, 0, "blossom"}},
    {"hedge", N_("Hedge"), N_("maze box"), MOUNT_FLOOR, hedge, .usual = {24, 64, 44, "leaves"}},
};

const Category plant_category = CATEGORY(N_("Plants"), pieces);
