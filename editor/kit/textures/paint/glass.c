/* Windows, and things that give light. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

/* One casement, of two panes by three. */
Paint paint_glazing(const Spot *spot) {
    double frame = paint_inset(spot->at, (Box2){{0, 0}, spot->size});
    double bar = paint_bond(spot, 2, 3, 0).edge;
    if (frame > 5 && bar > 1)
        return PAINT_CLEAR;
    return paint_solid(spot->tint, frame > 5 ? 0.6 : 0.6 + paint_bead(frame, 2, 2));
}

/* Diamond panes in lead. */
Paint paint_leaded(const Spot *spot) {
    double lead = MIN(fabs(paint_repeat(spot->at.x * 1.5 + spot->at.y, 32)),
                      fabs(paint_repeat(spot->at.x * 1.5 - spot->at.y, 32)));
    return lead > 1.9 ? PAINT_CLEAR : paint_solid(spot->tint, paint_bead(lead, 0, 2));
}

/* A pane that shows only the light on it. */
Paint paint_glass(const Spot *spot) {
    double along = paint_repeat(spot->at.x + spot->at.y, spot->size.x);
    double glint = paint_ramp(fabs(along - 8), 8, 5) + 0.7 * paint_ramp(fabs(along + 6), 3, 1);
    return paint_solid(paint_mix(spot->tint, spot->accent, 0.5 * glint), 0);
}

/* A rose of eight petals, on a ground of diamonds. */
Paint paint_stained_glass(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double radius = vec2_length(at), turns = atan2(at.y, at.x) / (2 * G_PI);
    double rising = (at.x + at.y) / 32, falling = (at.x - at.y) / 32;
    double angle = paint_repeat(turns, 1.0 / 8) * 2 * G_PI;
    double petal = 11.5 - hypot((radius * cos(angle) - 29) * 0.72, radius * sin(angle) * 1.15);
    double lead = MIN(fabs(radius - 11), MIN(fabs(radius - 47), fabs(radius - 56)));
    Vec3 colour = paint_rgb(0xf0c040);
    if (radius > 56) {
        lead = MIN(lead, 22 * MIN(fabs(paint_repeat(rising, 1)), fabs(paint_repeat(falling, 1))));
        colour = (int)(floor(rising) + floor(falling)) % 2 == 0 ? spot->tint : paint_rgb(0x3c9470);
    } else if (radius > 47) {
        lead = MIN(lead, fabs(paint_repeat(turns, 1.0 / 16)) * 2 * G_PI * radius);
        colour = paint_repeat(turns, 1.0 / 8) > 0 ? colour : paint_rgb(0xf4e8c8);
    } else if (radius > 11) {
        lead = MIN(lead, fabs(petal));
        colour = petal > 0 ? paint_mix(spot->accent, paint_rgb(0xf08030), (32 - radius) / 24)
                           : spot->tint;
    }
    colour = paint_lighten(colour, 0.16 * noise_fractal(spot->uv, 10, 10, 2, 49));
    return paint_solid(paint_mix(paint_rgb(0x18181c), colour, paint_ramp(lead, 0.7, 1.3)), 0);
}

/* Tubes behind a ribbed diffuser. */
Paint paint_light_panel(const Spot *spot) {
    double margin = paint_margin(spot);
    if (margin < 4)
        return material_board(paint_rgb(0x8c949c), MIN(margin, 4 - margin));
    double tubes = 0.6 + 0.4 * cos(paint_centred(spot).x * G_PI / 9);
    return paint_solid(paint_mix(spot->accent, spot->tint, tubes * paint_ramp(margin, 2, 11) + 0.2),
                       0);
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
    Vec2 bent = {spot->uv.x + 0.07 * noise_fractal(spot->uv, 3, 4, 2, 45),
                 spot->uv.y + 0.1 * noise_fractal(spot->uv, 4, 3, 2, 46)};
    double ripple = MAX(paint_ramp(noise_cell(bent, 5, 3, 47).edge, 0.3, -0.03),
                        0.7 * paint_ramp(noise_cell(bent, 8, 6, 50).edge, 0.3, -0.03));
    double glow = 0.25 + 0.2 * noise_fractal(spot->uv, 3, 3, 2, 46) + 0.68 * ripple * ripple;
    Vec3 colour = paint_mix(spot->accent, spot->tint, glow * 1.3);
    return paint_solid(paint_mix(colour, paint_rgb(0xf4ffff), glow * 2.5 - 1.8), 0);
}

/* Frosted glass with a flame behind it. */
Paint paint_lamp(const Spot *spot) {
    double glow = 0.75 + 0.25 * noise_fractal(spot->uv, 2, 2, 2, 44);
    return paint_solid(paint_mix(spot->accent, spot->tint, glow), 0);
}
