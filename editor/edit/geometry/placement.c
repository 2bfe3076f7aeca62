#include "editor/edit/geometry/placement.h"

#include "formats/geometry/tolerance.h"

Placement placement_shift(Vec2 shift) {
    Placement placement = PLACEMENT_NONE;
    placement.origin = shift;
    return placement;
}

static Placement about(Vec2 pivot, Vec2 x, Vec2 y) {
    Placement placement = {x, y, .height_scale = 1};
    placement.origin = vec2_subtract(pivot, placement_direction(placement, pivot));
    return placement;
}

Placement placement_turn(Vec2 pivot, double degrees) {
    Vec2 x = vec2_from_degrees(degrees);
    return about(pivot, x, vec2_left(x));
}

Placement placement_scale(Vec2 pivot, Vec2 factors) {
    return about(pivot, (Vec2){factors.x, 0}, (Vec2){0, factors.y});
}

Placement placement_chain(Placement first, Placement second) {
    return (Placement){placement_direction(second, first.x), placement_direction(second, first.y),
                       vec2_add(placement_direction(second, first.origin), second.origin),
                       first.height_scale * second.height_scale,
                       first.rise * second.height_scale + second.rise};
}

Placement placement_invert(Placement placement) {
    double share = 1 / placement_area_scale(placement);
    Placement inverse = {vec2_scale((Vec2){placement.y.y, -placement.x.y}, share),
                         vec2_scale((Vec2){-placement.y.x, placement.x.x}, share),
                         .height_scale = 1 / placement.height_scale,
                         .rise = -placement.rise / placement.height_scale};
    inverse.origin = vec2_scale(placement_direction(inverse, placement.origin), -1);
    return inverse;
}

double placement_round(double number) {
    double rounded = round(number * 1000) / 1000;
    return fabs(number - rounded) < TOLERANCE_ROUNDING / 100 ? rounded : number;
}

Vec2 placement_point(Placement placement, Vec2 point) {
    Vec2 placed = vec2_add(placement_direction(placement, point), placement.origin);
    return (Vec2){placement_round(placed.x), placement_round(placed.y)};
}

double placement_height(Placement placement, double z) {
    return placement_round(z * placement.height_scale + placement.rise);
}

Vec3 placement_point_in_space(Placement placement, Vec3 point) {
    return vec3_from_plan(placement_point(placement, vec3_to_plan(point)),
                          placement_height(placement, point.z));
}
