#include "editor/kit/pieces/joinery.h"

void add_legs(Kit *kit, Box3 box, double thickness, const char *texture) {
    for (int leg = 0; leg < 4; leg++) {
        Vec2 inward = {leg & 1 ? -thickness : thickness, leg & 2 ? -thickness : thickness};
        Vec3 points[8];
        for (int i = 0; i < 8; i++) {
            double share = i & 4 ? 1 : 0.6;
            points[i] =
                vec3_add(box3_corner(box, leg | (i & 4)),
                         XYZ(i & 1 ? inward.x * share : 0, i & 2 ? inward.y * share : 0, 0));
        }
        kit_hull(kit, (Corners){points, 8}, texture);
    }
}

void add_table(Kit *kit, Box3 box, const char *wood) {
    Box3 legs = box3_grow(box, -1.5), apron = legs, top = box;
    top.low.z = apron.high.z = box.high.z - 1.25;
    legs.high.z = apron.low.z = box.high.z - 3.75;
    legs.low.z = box.low.z;
    add_legs(kit, legs, 2.25, wood);
    kit_block(kit, apron, wood);
    kit_block(kit, top, wood);
}

void add_pillow(Kit *kit, Box3 box, double lean, double bevel, const char *cloth) {
    Vec3 points[12];
    for (int i = 0; i < 4; i++) {
        points[i] = points[i + 4] = box3_corner(box, 2 * i);
        points[i + 4].x = box.high.x - bevel;
        points[i + 8] = box3_corner(box3_grow(box, -bevel), 2 * i);
        points[i + 8].x = box.high.x;
    }
    for (int i = 0; i < 12; i++)
        points[i].x -= lean * (points[i].z - box.low.z) / (box.high.z - box.low.z);
    kit_hull(kit, (Corners){points, 12}, cloth);
}

void add_crested_board(Kit *kit, Box3 box, double crown, const char *texture) {
    double right = box.low.y, left = box.high.y, step = (left - right) / 5, top = box.high.z;
    kit_slab(kit, box.low.x, box.high.x,
             PROFILE({right, box.low.z}, {left, box.low.z}, {left, top - crown},
                     {left - step, top - crown / 3}, {left - 2 * step, top},
                     {right + 2 * step, top}, {right + step, top - crown / 3},
                     {right, top - crown}),
             texture, texture);
}

void add_doors(Kit *kit, Box3 box, int count, const char *texture, const char *picture) {
    double width = (box.high.y - box.low.y) / count;
    for (int i = 0; i < count; i++) {
        /* Each leaf takes its hand from the side of the stance that it is on. */
        double right = i % 2 ? 0 : -width;
        kit_shift(kit, AT(0, box.low.y + i * width - right));
        kit_leaf(kit, BOX(box.low.x, right, box.low.z, box.high.x, right + width, box.high.z),
                 texture, picture);
    }
    kit_shift(kit, AT(0));
}

void add_tap(Kit *kit, Vec3 foot, double height, const char *metal) {
    double x = foot.x, top = foot.z + height;
    kit_rod(kit, foot, XYZ(x, foot.y, top - 0.8), 0.5, metal);
    kit_section(kit, foot.y - 0.5, foot.y + 0.5,
                PROFILE({x - 0.5, top - 0.8}, {x + 0.5, top}, {x + 4, top}, {x + 5, top - 0.8}),
                metal);
    kit_block(kit, BOX(x + 4, foot.y - 0.5, top - 2, x + 5, foot.y + 0.5, top - 0.8), metal);
    EACH_HAND (hand) {
        kit_turned(kit, XY(x, foot.y + 2.8 * hand), 4, PROFILE({0.4, foot.z}, {0.8, foot.z + 1.8}),
                   metal);
    }
}

void add_foliage(Kit *kit, Vec3 centre, double radius, const char *texture) {
    double z = centre.z;
    kit_turned(kit, vec3_to_plan(centre), 7,
               PROFILE({radius * 0.55, z - radius * 0.75}, {radius, z - radius * 0.25},
                       {radius, z + radius * 0.2}, {radius * 0.7, z + radius * 0.7},
                       {radius * 0.25, z + radius * 0.92}),
               texture);
}

void add_ball(Kit *kit, Vec3 centre, double radius, const char *texture) {
    double z = centre.z;
    kit_turned(kit, vec3_to_plan(centre), radius < 3 ? 6 : 8,
               PROFILE({radius * 0.42, z - radius}, {radius, z - radius * 0.42},
                       {radius, z + radius * 0.42}, {radius * 0.42, z + radius}),
               texture);
}

void add_flame(Kit *kit, Vec3 foot, double height) {
    double waist = foot.z + height * 0.3;
    kit_glowing(kit, vec3_to_plan(foot), 5, PROFILE({height * 0.1, foot.z}, {height * 0.22, waist}),
                0xffd860);
    kit_glowing(kit, vec3_to_plan(foot), 5, PROFILE({height * 0.22, waist}, {0, foot.z + height}),
                0xf89830);
}
