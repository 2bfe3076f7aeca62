/* Plants, water, fire and sky, and a picture of them. */
#include "editor/kit/textures/paint/painters.h"

Paint paint_grass(const Spot *spot) {
    Vec2 swept = {spot->uv.x + 0.02 * noise_fractal(spot->uv, 10, 10, 1, 50), spot->uv.y};
    double blades = noise_fractal(swept, 64, 24, 2, 51);
    double patches = noise_fractal(spot->uv, 6, 6, 3, 52);
    Vec3 colour = paint_mix(spot->tint, spot->accent, 0.4 + 0.28 * patches + 0.4 * blades);
    return paint_solid(paint_lighten(colour, 0.07 * paint_grit(spot)), 0.6 * blades);
}

/* Three layers of leaves, the deeper ones darker. */
Paint paint_leaves(const Spot *spot) {
    double clumps = noise_fractal(spot->uv, 5, 5, 2, 53);
    for (int layer = 0; layer < 3; layer++) {
        NoiseCell leaf = noise_cell(spot->uv, 15 + layer, 15 + layer, 54 + layer * 3);
        Vec2 axis = vec2_from_degrees(leaf.pick * 3600);
        double along = vec2_dot(leaf.from_hub, axis) / 0.55;
        double body = 0.3 * (1 - along * along) - fabs(vec2_cross(leaf.from_hub, axis));
        if (body > 0) {
            Vec3 colour = paint_mix(spot->tint, spot->accent, leaf.pick * 0.8 + 0.3 * clumps);
            return paint_solid(paint_lighten(colour, -0.16 * layer), 2 - 0.7 * layer + 2 * body);
        }
    }
    return paint_solid(paint_lighten(spot->tint, -0.45), 0);
}

/* Leaves, with flowers of the accent's colour. */
Paint paint_blossom(const Spot *spot) {
    NoiseCell flower = noise_cell(spot->uv, 9, 9, 60);
    double radius = vec2_length(flower.from_hub);
    double petals = fabs(cos(2.5 * atan2(flower.from_hub.y, flower.from_hub.x) + flower.pick * 9));
    if (flower.pick > 0.25 && radius < 0.17 + 0.13 * petals) {
        Vec3 petal = paint_mix(spot->accent, paint_rgb(0xfff4f0), flower.pick - 0.4);
        return paint_solid(radius < 0.07 ? paint_rgb(0xe8c050) : petal, 2.5 + 3 * radius);
    }
    Spot leafy = *spot;
    leafy.accent = paint_lighten(spot->tint, 0.7);
    return paint_leaves(&leafy);
}

Paint paint_water(const Spot *spot) {
    Vec2 bent = {spot->uv.x + 0.05 * noise_fractal(spot->uv, 5, 5, 2, 64),
                 spot->uv.y + 0.05 * noise_fractal(spot->uv, 5, 5, 2, 65)};
    double caustic = 0.45 * paint_ramp(noise_cell(bent, 5, 6, 66).edge, 0.16, -0.04) +
                     0.2 * paint_ramp(noise_cell(bent, 9, 11, 69).edge, 0.2, -0.04);
    double swell = noise_fractal(spot->uv, 3, 4, 3, 72);
    return paint_solid(paint_mix(paint_lighten(spot->tint, 0.14 * swell), spot->accent,
                                 caustic * (0.9 + swell * 0.6)),
                       0);
}

/* Flames over embers, against a sooty fireback. */
Paint paint_fire(const Spot *spot) {
    double tongues = noise_fractal(spot->uv, 9, 3, 3, 73), across = spot->uv.x - 0.5;
    double heat = spot->uv.y * 1.5 - 0.4 - 4.5 * across * across + 0.4 * tongues;
    Vec3 colour = paint_mix(paint_rgb(0x181210), spot->accent, heat * 2.4 + 0.2);
    colour = paint_mix(colour, spot->tint, heat * 2 - 0.8);
    if (spot->uv.y > 0.84 + 0.5 * across * across) {
        double crack = paint_ramp(noise_cell(spot->uv, 9, 14, 74).edge, 0.2, 0);
        colour = paint_mix(paint_rgb(0x201410), spot->accent, crack * (1 - 2 * fabs(across)));
    }
    return paint_solid(colour, 0);
}

/* `rise` is the tangent of the elevation. Clouds lie on a level sheet, so they crowd together
 * towards the horizon; they end below the top row, which is stretched over the zenith. */
static Vec3 air(double around, double rise, Vec3 zenith, Vec3 haze) {
    Vec3 colour = paint_mix(haze, paint_rgb(0x9cc0dc), paint_ramp(rise, -0.05, 0.3));
    colour = paint_mix(colour, zenith, paint_ramp(rise, 0.05, 1.2));
    Vec2 sheet = vec2_scale(vec2_from_degrees(around * 360), 0.11 / (MAX(rise, 0) + 0.2));
    double cloud = noise_fractal(sheet, 14, 14, 6, 80);
    double above = noise_fractal(vec2_scale(sheet, 0.95), 14, 14, 3, 80);
    double cover = paint_ramp(cloud - paint_ramp(rise, 0.7, 1.4) * 1.3, 0.05, 0.5);
    Vec3 lit = paint_mix(paint_rgb(0xfbf5e8), paint_rgb(0xb4b8c8), paint_ramp(above, 0.1, 0.9));
    return paint_mix(colour, lit, cover * paint_ramp(rise, 0, 0.16));
}

/* Ranges of hills, hazier with distance, over whatever colour is behind them. */
static Vec3 hills(double around, double rise, Vec3 behind, int peaks) {
    static const Colour ranges[] = {0x9fb0c0, 0x7f9aa0, 0x5f8068, 0x486a3c};
    for (int range = 3; range >= 0; range--) {
        double ridge =
            noise_fractal((Vec2){around, 0}, peaks + range * peaks / 3, 1, 5, 81 + range);
        double below = 0.075 - 0.03 * range + (0.05 - 0.009 * range) * ridge - rise;
        if (below > 0) {
            return paint_mix(paint_rgb(ranges[range]), behind, MIN(below * 3, 0.2));
        }
    }
    return behind;
}

Paint paint_sky(const Spot *spot) {
    double rise = (SKY_HORIZON - spot->at.y / spot->size.x) * 2 * G_PI;
    return paint_solid(hills(spot->uv.x, rise, air(spot->uv.x, rise, spot->tint, spot->accent), 12),
                       0);
}

/* Hills over a lake, in oils and in a gilt frame. The tint and the accent colour its sky. */
Paint paint_landscape(const Spot *spot) {
    Spot gilded = *spot;
    gilded.tint = paint_rgb(0xe0b858);
    gilded.accent = paint_rgb(0x8a6224);
    Paint frame = paint_frame(&gilded);
    if (!frame.clear) {
        return frame;
    }
    double shore = 0.68, wet = spot->uv.y > shore ? 1 : 0;
    double ripple = 0.012 * wet * noise_fractal(spot->uv, 5, 60, 1, 90);
    double rise = fabs(shore - spot->uv.y + ripple), view = spot->tint.x * 7 + spot->uv.x * 0.3;
    Vec3 colour = paint_mix(air(view, rise * 1.6, spot->tint, spot->accent), spot->accent,
                            paint_ramp(hypot(spot->uv.x - 0.62, rise - 0.24), 0.45, -0.1));
    colour = hills(view, rise * 0.55 - 0.035, colour, 12);
    double strokes = noise_fractal(spot->uv, 24, 40, 1, 91);
    return paint_solid(paint_lighten(colour, 0.04 * strokes - 0.08 - 0.16 * wet), 0);
}
