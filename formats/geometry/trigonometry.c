/* Taylor series, summed from the smallest term. */
#include "formats/geometry/trigonometry.h"

enum { SINE_TERMS = 9, ARCTANGENT_TERMS = 13, HALVINGS = 2 };

Vec2 trigonometry_cos_sin(double radians) {
    double square = radians * radians, cosine = 1, sine = 1;
    for (int power = 2 * SINE_TERMS; power > 0; power -= 2) {
        cosine = 1 - cosine * square / (power * (power - 1));
        sine = 1 - sine * square / (power * (power + 1));
    }
    return (Vec2){cosine, sine * radians};
}

/* For a slope from 0 to 1. Halving the angle first makes the series short. */
static double arctangent(double slope) {
    if (slope == 1)
        return G_PI_4;
    for (int i = 0; i < HALVINGS; i++)
        slope /= 1 + sqrt(1 + slope * slope);
    double sum = 0;
    for (int term = ARCTANGENT_TERMS - 1; term >= 0; term--)
        sum = 1.0 / (2 * term + 1) - slope * slope * sum;
    return (1 << HALVINGS) * slope * sum;
}

double trigonometry_atan2(double y, double x) {
    double rise = fabs(y), run = fabs(x);
    double angle = rise == 0    ? 0
                   : rise > run ? G_PI_2 - arctangent(run / rise)
                                : arctangent(rise / run);
    return copysign(signbit(x) ? G_PI - angle : angle, y);
}
