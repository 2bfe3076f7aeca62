#include "formats/geometry/box_index.h"

enum { BOX_COUNT = 600 };

/* Of any size on each axis, so that some are long, flat or points. */
static Box3 random_box(GRand *random) {
    double low[3], size[3], spread = g_rand_boolean(random) ? 500 : 3e6;
    for (int axis = 0; axis < 3; axis++) {
        low[axis] = g_rand_double_range(random, -spread, spread);
        size[axis] = floor(exp2(g_rand_double_range(random, -2, 22)));
    }
    return (Box3){{low[0], low[1], low[2]}, {low[0] + size[0], low[1] + size[1], low[2] + size[2]}};
}

static void test_finds_what_a_scan_finds(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(BoxIndex) space = box_index_new();
    g_autoptr(BoxIndex) plan = box_index_new();
    Box3 boxes[BOX_COUNT];
    for (int i = 0; i < BOX_COUNT; i++) {
        boxes[i] = random_box(random);
        box_index_add_3d(space, boxes[i], &boxes[i]);
        box_index_add(plan, box3_to_plan(boxes[i]), &boxes[i]);
    }
    for (int i = 0; i < BOX_COUNT; i += 2)
        box_index_remove(plan, box3_to_plan(boxes[i]), &boxes[i]);
    for (int query = 0; query < 100; query++) {
        Box3 box = random_box(random);
        g_autoptr(GPtrArray) in_space = g_ptr_array_new();
        g_autoptr(GPtrArray) on_plan = g_ptr_array_new();
        g_autoptr(GPtrArray) few = g_ptr_array_new();
        g_assert_true(box_index_find_3d(space, box, BOX_COUNT, in_space));
        g_assert_cmpint(box_index_find_3d(space, box, 5, few), ==, in_space->len <= 5);
        g_assert_cmpuint(few->len, ==, MIN(in_space->len, 5));
        box_index_find(plan, box3_to_plan(box), on_plan);
        for (int i = 0; i < BOX_COUNT; i++) {
            g_assert_cmpint(g_ptr_array_find(in_space, &boxes[i], NULL), ==,
                            box3_meets(boxes[i], box));
            g_assert_cmpint(g_ptr_array_find(on_plan, &boxes[i], NULL), ==,
                            i % 2 && box2_meets(box3_to_plan(boxes[i]), box3_to_plan(box)));
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/box-index/finds-what-a-scan-finds", test_finds_what_a_scan_finds);
    return g_test_run();
}
