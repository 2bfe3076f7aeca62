#include "formats/geometry/trigonometry.h"

static void test_it_agrees_with_the_c_library(void) {
    for (int step = -7200; step <= 7200; step++) {
        double degrees = step / 10.0, radians = radians_from_degrees(fmod(degrees, 360));
        Vec2 direction = vec2_from_degrees(degrees);
        g_assert_cmpfloat_with_epsilon(direction.x, cos(radians), 2e-15);
        g_assert_cmpfloat_with_epsilon(direction.y, sin(radians), 2e-15);
        g_assert_cmpfloat_with_epsilon(trigonometry_atan2(3 * direction.y, 5 * direction.x),
                                       atan2(3 * direction.y, 5 * direction.x), 1e-15);
    }
}

static void test_axes_and_diagonals_are_exact(void) {
    for (int x = -1; x <= 1; x++)
        for (int y = -1; y <= 1; y++)
            g_assert_cmpfloat(trigonometry_atan2(y, x), ==, atan2(y, x));
    g_assert_cmpfloat(vec2_from_degrees(270).x, ==, 0);
    g_assert_cmpfloat(vec2_from_degrees(270).y, ==, -1);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trigonometry/it-agrees-with-the-c-library",
                    test_it_agrees_with_the_c_library);
    g_test_add_func("/trigonometry/axes-and-diagonals-are-exact",
                    test_axes_and_diagonals_are_exact);
    return g_test_run();
}
