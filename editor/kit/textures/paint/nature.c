/* Plants, ground, water and fire. */
#include "editor/kit/textures/paint/materials.h"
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

/* Furrows that run up the trunk, and part and meet again. */
Paint paint_bark(const Spot *spot) {
    Vec2 bent = {spot->uv.x + 0.02 * noise_fractal(spot->uv, 6, 8, 3, 130), spot->uv.y};
    NoiseCell plate = noise_cell(bent, 12, 3, 131);
    double ridge = paint_ramp(plate.edge, 0, 0.25), fibre = noise_fractal(spot->uv, 48, 10, 2, 134);
    return paint_solid(paint_mix(spot->accent,
                                 paint_lighten(spot->tint, 0.2 * plate.pick + 0.1 * fibre - 0.1),
                                 0.15 + ridge),
                       1.8 * ridge + 0.3 * fibre);
}

Paint paint_birch(const Spot *spot) {
    double dashes = paint_ramp(noise_fractal(spot->uv, 8, 48, 2, 135), 0.45, 0.7);
    double scars = paint_ramp(noise_fractal(spot->uv, 4, 10, 4, 136), 0.42, 0.56);
    Vec3 paper = paint_lighten(spot->tint, 0.05 * noise_fractal(spot->uv, 2, 12, 3, 137));
    return paint_solid(paint_mix(paper, spot->accent, MAX(0.55 * dashes, scars)), -0.4 * scars);
}

/* Sprays of a conifer, that fan out downwards over one another. */
Paint paint_needles(const Spot *spot) {
    for (int layer = 0; layer < 3; layer++) {
        NoiseCell spray = noise_cell(spot->uv, 7 + layer, 7 + layer, 138 + layer * 3);
        Vec2 at = {spray.from_hub.x, spray.from_hub.y + 0.45};
        double angle = atan2(at.x, at.y) + spray.pick - 0.5, reach = vec2_length(at);
        double needle = fabs(cos(angle * 9));
        if (fabs(angle) < 0.9 && reach < 0.62 + 0.28 * needle) {
            Vec3 colour = paint_mix(spot->tint, spot->accent, reach * (0.3 + 0.8 * needle));
            return paint_solid(paint_lighten(colour, -0.15 * layer),
                               1.5 - 0.6 * layer + 0.4 * needle);
        }
    }
    return paint_solid(paint_lighten(spot->tint, -0.35), 0);
}

/* Clods, with a pebble here and there. */
Paint paint_earth(const Spot *spot) {
    double clods = noise_fractal(spot->uv, 12, 12, 4, 150),
           damp = noise_fractal(spot->uv, 4, 4, 3, 151);
    NoiseCell cell = noise_cell(spot->uv, 12, 12, 152);
    double pebble = cell.pick > 0.7
                        ? material_rivet(cell.from_hub.x, cell.from_hub.y * 1.25, cell.pick - 0.7)
                        : 0;
    Vec3 soil = paint_lighten(spot->tint, 0.08 * clods + 0.08 * damp + 0.04 * paint_grit(spot));
    return paint_solid(paint_mix(soil, spot->accent, 1.2 * pebble), 0.9 * clods + 1.3 * pebble);
}

Paint paint_gravel(const Spot *spot) {
    NoiseCell cell = noise_cell(spot->uv, 22, 22, 155);
    double round = paint_ramp(cell.edge, 0, 0.3);
    Vec3 pebble = paint_lighten(spot->tint, 0.26 * cell.pick - 0.13);
    return paint_solid(paint_mix(spot->accent, pebble, 0.35 + round), round);
}

/* Sand or snow, as the wind leaves it. The accent is in the troughs. */
Paint paint_drifts(const Spot *spot) {
    double wave =
        sin(2 * G_PI * (spot->uv.y * 7 + spot->uv.x + 0.9 * noise_fractal(spot->uv, 3, 3, 3, 158)));
    double depth = 0.55 + 0.5 * noise_fractal(spot->uv, 3, 3, 1, 159);
    Vec3 colour = paint_mix(spot->tint, spot->accent, 0.3 - 0.3 * wave * depth);
    return paint_solid(paint_lighten(colour, 0.018 * paint_grit(spot)), 0.35 * wave * depth);
}

/* Plates of crust, adrift on the melt. */
Paint paint_lava(const Spot *spot) {
    Vec2 bent = {spot->uv.x + 0.04 * noise_fractal(spot->uv, 6, 6, 3, 160),
                 spot->uv.y + 0.04 * noise_fractal(spot->uv, 6, 6, 3, 161)};
    double gap = 0.24 + 0.2 * noise_fractal(spot->uv, 3, 3, 2, 162),
           crust = noise_fractal(spot->uv, 20, 20, 3, 163);
    double heat = 1 - noise_cell(bent, 5, 5, 164).edge / gap + 0.15 * crust;
    Vec3 colour = paint_mix(paint_rgb(0x30201c), paint_rgb(0x9c2c18), heat * 1.1 + 0.45);
    colour =
        paint_mix(paint_mix(colour, spot->accent, heat * 3.2 - 1.3), spot->tint, heat * 3.5 - 2.6);
    return paint_solid(colour, heat < 0.2 ? 0.9 * crust : 0);
}
