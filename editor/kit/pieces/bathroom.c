#include "editor/kit/pieces/joinery.h"

static void bath(Kit *kit, Variant v) {
    kit_block(kit, BOX(0, -28, 0, 23, 28, 14), v.material);
    kit_cushion(kit, BOX(0, -28, 14, 4, 28, 18), 0.7, "paint-white");
    kit_cushion(kit, BOX(21, -28, 14, 24, 28, 18), 0.7, "paint-white");
    EACH_HAND (hand) {
        kit_slab(kit, 3.3, 21.7,
                 PROFILE({22 * hand, 14}, {28 * hand, 14}, {28 * hand, 18}, {24.5 * hand, 18}),
                 "paint-white", "paint-white");
    }
    kit_block(kit, BOX(4, -23, 14, 21, 23, 14.6), "water");
    add_tap(kit, XYZ(2, 0, 18), 5, "steel");
}

/* An oval bowl whose rim is at `top`, with water just under it. */
static void add_bowl(Kit *kit, Vec2 centre, Vec2 radii, double bottom, double top,
                     const char *texture) {
    kit_oval(kit, centre, radii, 12,
             PROFILE({0.6, bottom}, {0.86, bottom + (top - bottom) * 0.35}, {0.95, top - 1}),
             texture);
    kit_oval(kit, centre, radii, 12, PROFILE({1, top - 1}, {1, top - 0.4}, {0.96, top}),
             "paint-white");
    kit_oval(kit, centre, XY(radii.x - 2, radii.y - 2), 12, PROFILE({1, top}, {1, top + 0.05}),
             "water");
}

static void roll_top_bath(Kit *kit, Variant v) {
    add_legs(kit, BOX(5.5, -17, 0, 19.5, 17, 5.5), 3, "gilt");
    add_bowl(kit, XY(12.5, 0), XY(12.5, 27), 3.5, 20, v.material);
    add_tap(kit, XYZ(1.2, 0, 20), 6, "gilt");
}

static void basin(Kit *kit, Variant v) {
    kit_turned(kit, XY(6, 0), 8, PROFILE({4, 0}, {2.6, 21}), v.material);
    add_bowl(kit, XY(8.5, 0), XY(7, 9.5), 21, 27, v.material);
    kit_cushion(kit, BOX(0, -9, 23, 3.6, 9, 27.6), 0.5, v.material);
    add_tap(kit, XYZ(1.8, 0, 27.6), 4.5, "steel");
}

static void toilet(Kit *kit, Variant v) {
    kit_oval(kit, XY(12, 0), XY(1.5, 1), 8, PROFILE({4, 0}, {3.5, 6}), v.material);
    kit_oval(kit, XY(14, 0), XY(1.3, 1), 10, PROFILE({3.5, 6}, {5.4, 9.5}, {5.8, 12.5}),
             v.material);
    kit_oval(kit, XY(14, 0), XY(1.3, 1), 10, PROFILE({6.1, 12.5}, {6.1, 13.4}, {5.2, 14}),
             "timber");
    kit_block(kit, BOX(1, -3.5, 0, 7.5, 3.5, 12.5), v.material);
    kit_block(kit, BOX(0, -6.5, 12.5, 6, 6.5, 24), v.material);
    kit_cushion(kit, BOX(0, -7, 24, 6.6, 7, 25.5), 0.6, v.material);
    kit_block(kit, BOX(6, 2.5, 21.5, 6.7, 5.2, 22.2), "steel");
}

static void shower(Kit *kit, Variant v) {
    kit_cushion(kit, BOX(0, -15, 0, 30, 15, 2.5), 0.8, "paint-white");
    kit_block(kit, BOX(0, -15, 2.5, 1, 15, 66), v.material);
    kit_block(kit, BOX(1, 14, 2.5, 29, 15, 66), v.material);
    kit_rod(kit, XYZ(1.5, 0, 32), XYZ(1.5, 0, 62), 0.4, "steel");
    kit_rod(kit, XYZ(1.1, 0, 62.4), XYZ(11, 0, 62.4), 0.4, "steel");
    kit_turned(kit, XY(10.5, 0), 8, PROFILE({3.6, 60}, {3.6, 60.6}, {0.5, 62}), "steel");
    kit_rod(kit, XYZ(2, -4, 32), XYZ(2, 4, 32), 1, "steel");
    kit_rod(kit, XYZ(28, -14.5, 64), XYZ(28, 14, 64), 0.4, "steel");
    kit_rod(kit, XYZ(1, -14.1, 64), XYZ(27.6, -14.1, 64), 0.4, "steel");
    kit_block(kit, BOX(1.5, -15, 6, 12, -13.2, 63.6), "curtain-cream");
}

static void towel_rail(Kit *kit, Variant v) {
    kit_pair(kit, BOX(0, 10, 15.5, 3.5, 11, 16.5), "steel");
    kit_rod(kit, XYZ(3, -10, 16), XYZ(3, 10, 16), 0.4, "steel");
    kit_section(kit, -8.5, 1, PROFILE({2, 0}, {4, 0}, {4, 16.3}, {3, 17}, {2, 16.3}), v.material);
    kit_section(kit, 2, 8.5, PROFILE({2, 5}, {4, 5}, {4, 16.3}, {3, 17}, {2, 16.3}), "linen-white");
}

static void washing_machine(Kit *kit, Variant v) {
    kit_cushion(kit, BOX(0, -9.5, 0, 18.5, 9.5, 27), 0.5, v.material);
    kit_taper(kit, XYZ(18.5, 0, 12), XYZ(19.5, 0, 12), XY(6.8, 6.2), 12, "steel");
    kit_taper(kit, XYZ(19.5, 0, 12), XYZ(20.1, 0, 12), XY(4.9, 3.6), 12, "paint-black");
    kit_block(kit, BOX(18.5, -8.5, 22.2, 18.7, -2.5, 25.3), "paint-grey");
    kit_block(kit, BOX(18.5, 4, 22.9, 18.7, 8.3, 24.8), "paint-black");
    kit_rod(kit, XYZ(18.5, 0.7, 23.8), XYZ(19.4, 0.7, 23.8), 1.5, "steel");
}

static void laundry_basket(Kit *kit, Variant v) {
    kit_turned(kit, MIDDLE, 10, PROFILE({5.5, 0}, {7, 10}, {7, 17}), v.material);
    kit_turned(kit, MIDDLE, 10, PROFILE({7.2, 17}, {7.2, 17.8}), "linen-white");
    kit_turned(kit, MIDDLE, 10, PROFILE({7.5, 17.8}, {7.5, 18.8}, {1.5, 20.5}), v.material);
}

static const Piece pieces[] = {
    {"bath", N_("Bath"), N_("bathtub tub"), MOUNT_BACKED, bath, .usual.material = "tiles-white"},
    {"roll-top-bath", N_("Roll-top bath"), N_("bathtub tub clawfoot"), MOUNT_BACKED, roll_top_bath,
     .usual.material = "paint-blue"},
    {"basin", N_("Basin"), N_("sink wash tap"), MOUNT_BACKED, basin,
     .usual.material = "paint-white"},
    {"toilet", N_("Toilet"), N_("lavatory wc loo"), MOUNT_BACKED, toilet,
     .usual.material = "paint-white"},
    {"shower", N_("Shower"), N_("cubicle"), MOUNT_BACKED, shower, .usual.material = "tiles-green"},
    {"towel-rail", N_("Towel rail"), N_("rack"), MOUNT_WALL, towel_rail,
     .usual.material = "linen-blue", .elevation = 20},
    {"washing-machine", N_("Washing machine"), N_("laundry dryer"), MOUNT_BACKED, washing_machine,
     .usual.material = "paint-white"},
    {"laundry-basket", N_("Laundry basket"), N_("hamper wicker"), MOUNT_FLOOR, laundry_basket,
     .usual.material = "wicker"},
};

const Category bathroom_category = CATEGORY(N_("Bathroom"), pieces);
