#include "formats/geometry/vector.h"

#include "formats/geometry/trigonometry.h"

Vec2 vec2_from_degrees(double degrees) {
    if (degrees == 0) /* the turn of most textures */
        return (Vec2){1, 0};
    double within_turn = fmod(degrees, 360);
    double quarters = round(within_turn / 90);
    double rest = radians_from_degrees(within_turn - quarters * 90);
    Vec2 direction = trigonometry_cos_sin(rest);
    for (int i = (int)quarters & 3; i > 0; i--)
        direction = vec2_left(direction);
    return direction;
}

Vec2 vec2_nearest_on_segment(Vec2 point, Vec2 start, Vec2 end) {
    Vec2 side = vec2_subtract(end, start);
    double along = vec2_dot(vec2_subtract(point, start), side);
    double length_squared = vec2_dot(side, side);
    if (along <= 0)
        return start;
    return along >= length_squared ? end : vec2_between(start, end, along / length_squared);
}
