/* Iron, gilt, and things that glow. */
#include "editor/kit/textures/paint/painters.h"

Paint paint_plates(const Spot *spot) {
    Block plate = paint_bond(spot, 2, 2, 0.5);
    Vec2 pitch = {paint_repeat(plate.from_hub.x, 13.5), paint_repeat(plate.from_hub.y, 13.5)};
    double rivet = plate.edge < 8 ? paint_bead(vec2_length(pitch), 0, 2.1) : 0;
    double brush = noise_fractal(spot->uv, 3, 64, 2, plate.number);
    double rust = noise_fractal(spot->uv, 10, 6, 4, 40) + paint_ramp(plate.edge, 7, 0) * 0.55;
    Vec3 colour = paint_lighten(spot->tint, 0.16 * plate.pick - 0.08 + 0.05 * brush + 0.2 * rivet);
    colour = paint_mix(colour, spot->accent, 0.55 * paint_ramp(rust, 0.45, 1.1));
    return paint_solid(colour, 2 * paint_ramp(plate.edge, 0.3, 1.8) + 1.8 * rivet);
}

Paint paint_gilt(const Spot *spot) {
    double sheen = noise_fractal(spot->uv, 3, 3, 3, 41);
    return paint_solid(paint_mix(spot->accent, spot->tint, 0.7 + 0.35 * sheen),
                       0.25 * noise_fractal(spot->uv, 16, 16, 1, 42));
}

/* Wrought railings, with a row of rings under the top rail. */
Paint paint_bars(const Spot *spot) {
    double x = paint_repeat(spot->at.x, 16), y = spot->at.y;
    double rail = MAX(paint_bead(y, 2, 2.4), MAX(paint_bead(y, 18, 1.4), paint_bead(y, 59, 1.6)));
    double ring = paint_bead(hypot(fabs(x) - 8, y - 10.5), 5.8, 1);
    double knop = paint_bead(hypot(x, y - 38), 0, 2.8);
    double height = MAX(MAX(rail, ring), MAX(paint_bead(x, 0, 1.3), 1.5 * knop));
    if (height == 0) {
        return PAINT_CLEAR;
    }
    return paint_solid(knop > 0 || y < 4 ? spot->accent : spot->tint, 1.5 * height);
}

Paint paint_pad(const Spot *spot) {
    Vec2 at = vec2_subtract(spot->at, vec2_scale(spot->size, 0.5));
    double radius = vec2_length(at), angle = atan2(at.y, at.x);
    if (radius > 52) {
        double edge = paint_inset(spot->at, (Box2){{0, 0}, spot->size});
        double stud = paint_bead(hypot(fabs(at.x) - 51, fabs(at.y) - 51), 0, 5);
        double brass = MAX(MAX(paint_bead(radius, 55.5, 3.5), paint_bead(edge, 2, 2.2)), stud);
        return paint_solid(brass > 0 ? paint_rgb(0xb98f45) : paint_rgb(0x2c3238), 3 * brass);
    }
    double swirl = 0.5 + 0.5 * sin(5 * angle + radius * 0.22);
    double runes = fabs(radius - 44) < 2.6 &&
                   noise_hash((int)((angle + G_PI) * 14), (int)(radius / 2), 43) > 0.45;
    double rings = paint_ramp(fabs(fabs(radius - 44) - 5.5), 1.6, 0);
    double glow =
        paint_ramp(radius, 46, 0) * (0.75 + 0.5 * swirl) + 0.8 * rings + 0.6 * runes + 0.15;
    Vec3 colour = paint_mix(spot->accent, spot->tint, glow * 1.4);
    return paint_solid(paint_mix(colour, paint_rgb(0xf4ffff), glow * 1.8 - 1.1), 0);
}

/* Ripples of light, for a teleporter's veil. */
Paint paint_shimmer(const Spot *spot) {
    double ripple = paint_ramp(fabs(noise_fractal(spot->uv, 4, 2, 2, 45)), 0.3, 0);
    double glow = 0.25 + 0.25 * noise_fractal(spot->uv, 2, 2, 2, 46) + 0.7 * ripple * ripple;
    Vec3 colour = paint_mix(spot->accent, spot->tint, glow * 1.3);
    return paint_solid(paint_mix(colour, paint_rgb(0xf4ffff), glow * 2.5 - 1.8), 0);
}

/* Frosted glass with a flame behind it. */
Paint paint_lamp(const Spot *spot) {
    double glow = 0.75 + 0.25 * noise_fractal(spot->uv, 2, 2, 2, 44);
    return paint_solid(paint_mix(spot->accent, spot->tint, glow), 0);
}

/* A carved frame with nothing in it. */
Paint paint_frame(const Spot *spot) {
    double edge = paint_inset(spot->at, (Box2){{0, 0}, spot->size});
    Vec2 corner = {MIN(spot->at.x, spot->size.x - spot->at.x),
                   MIN(spot->at.y, spot->size.y - spot->at.y)};
    double shell = paint_bead(vec2_distance(corner, (Vec2){7, 7}), 0, 7) *
                   (1 + 0.25 * cos(8 * atan2(corner.y - 7, corner.x - 7)));
    if (edge > 9 && shell == 0) {
        return PAINT_CLEAR;
    }
    double along = paint_repeat(corner.x < corner.y ? corner.y : corner.x, 4);
    double height = 2.2 * paint_bead(edge, 2, 2.2) +
                    1.6 * paint_bead(hypot(along, edge - 5.8), 0, 1.7) + paint_bead(edge, 8.2, 0.9);
    Paint gilt = paint_gilt(spot);
    return paint_solid(gilt.colour, MAX(height, 3.5 * shell));
}
