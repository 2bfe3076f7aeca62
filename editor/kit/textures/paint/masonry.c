/* Brick, stone, plaster and tile. */
#include "editor/kit/textures/paint/painters.h"

/* Sets a face in mortar. `edge` is the distance to the middle of the joint. */
static Paint mortared(const Spot *spot, Paint face, double edge, double joint) {
    double rise = paint_ramp(edge, joint * 0.5, joint + 1);
    Vec3 mortar = paint_lighten(spot->accent, 0.07 * paint_grit(spot));
    return paint_solid(paint_mix(mortar, face.colour, paint_ramp(edge, joint * 0.6, joint * 1.2)),
                       rise * face.height);
}

/* A weathered stone whose hue and lightness stray from the tint by up to `variety`. */
static Paint stone(const Spot *spot, double pick, double variety) {
    int seed = (int)(pick * 9999);
    double wear = noise_fractal(spot->uv, 8, 10, 4, seed);
    double warmth = (noise_hash(seed, 0, 1) - 0.5) * variety * 0.45;
    Vec3 colour = {spot->tint.x * (1 + warmth), spot->tint.y, spot->tint.z * (1 - warmth)};
    double lightness = (pick - 0.5) * variety + 0.06 * wear + 0.025 * paint_grit(spot);
    return paint_solid(paint_lighten(colour, lightness), 1.1 + 0.4 * wear);
}

Paint paint_brick(const Spot *spot) {
    Block brick = paint_bond(spot, 6, 16, 0.5);
    Paint face = stone(spot, brick.pick, 0.34);
    double burnt = paint_ramp(noise_hash(brick.number, 0, 3), 0.8, 1);
    face.colour = paint_mix(face.colour, paint_rgb(0x5a3a34), burnt * 0.55);
    face.colour = paint_lighten(face.colour, 0.05 * paint_grit(spot));
    return mortared(spot, face, brick.edge + 0.35 * noise_fractal(spot->uv, 32, 32, 1, 4), 0.75);
}

Paint paint_ashlar(const Spot *spot) {
    Block block = paint_bond(spot, 3, 6, 0.5);
    Paint face = stone(spot, block.pick, 0.13);
    double pit = paint_ramp(noise_fractal(spot->uv, 32, 48, 2, 5), 0.65, 0.9);
    face.height -= 0.5 * pit;
    return mortared(spot, face, block.edge + 0.4 * noise_fractal(spot->uv, 16, 16, 2, 6), 0.6);
}

Paint paint_rubble(const Spot *spot) {
    Vec2 bent = {spot->uv.x + 0.012 * noise_fractal(spot->uv, 8, 8, 2, 7),
                 spot->uv.y + 0.008 * noise_fractal(spot->uv, 8, 8, 2, 8)};
    NoiseCell cell = noise_cell(bent, 5, 8, 9);
    Paint face = stone(spot, cell.pick, 0.36);
    face.height = face.height * 1.6 + 2.2 * paint_ramp(cell.edge, 0, 0.32);
    return mortared(spot, face, cell.edge * 18, 0.8);
}

/* Large and small slabs laid like a pinwheel: each of 2 by 2 cells, with one cell between. */
Paint paint_flagstones(const Spot *spot) {
    double cell = spot->size.x / 5;
    int column = (int)(spot->at.x / cell), row = (int)(spot->at.y / cell);
    int place = (column + 2 * row) % 5, span = place == 4 ? 1 : 2;
    int left = place == 4 ? column : column - place % 2, top = place == 4 ? row : row - place / 2;
    Box2 slab = {{left * cell, top * cell}, {(left + span) * cell, (top + span) * cell}};
    Paint face = stone(spot, noise_hash((left + 5) % 5, (top + 5) % 5, 12), 0.2);
    double chips = 0.6 * noise_fractal(spot->uv, 16, 16, 2, 10);
    return mortared(spot, face, paint_inset(spot->at, slab) + chips, 0.8);
}

Paint paint_plaster(const Spot *spot) {
    double cloud = noise_fractal(spot->uv, 4, 4, 5, 11);
    return paint_solid(paint_lighten(spot->tint, 0.014 * cloud + 0.008 * paint_grit(spot)),
                       0.16 * noise_fractal(spot->uv, 12, 16, 3, 12));
}

static Vec3 veined(Vec2 uv, Vec3 ground, Vec3 vein, int seed) {
    double drift = noise_fractal(uv, 3, 3, 5, seed);
    double bold = fabs(paint_repeat(2 * uv.x + uv.y + 0.55 * drift, 1));
    double fine = fabs(noise_fractal(uv, 4, 4, 4, seed + 1));
    double strength = 0.6 + 0.5 * noise_fractal(uv, 4, 4, 1, seed + 2);
    double share = 0.5 * paint_ramp(bold, 0.05, 0) + 0.25 * paint_ramp(bold, 0.35, 0) +
                   0.3 * paint_ramp(fine, 0.05, 0);
    return paint_mix(ground, vein, share * strength);
}

Paint paint_marble(const Spot *spot) {
    return paint_solid(veined(spot->uv, spot->tint, spot->accent, 13), 0);
}

Paint paint_chequer(const Spot *spot) {
    Block slab = paint_bond(spot, 4, 4, 0);
    bool dark = (slab.number + slab.number / 4) % 2 == 1;
    Vec2 uv = {spot->uv.x + slab.pick, slab.pick < 0.5 ? spot->uv.y : -spot->uv.y};
    Vec3 colour = dark ? veined(uv, spot->accent, paint_rgb(0x7c8a86), slab.number)
                       : veined(uv, spot->tint, paint_rgb(0x9a917f), slab.number);
    double rise = paint_ramp(slab.edge, 0, 0.9);
    return paint_solid(paint_lighten(colour, 0.06 * slab.pick - 0.2 + 0.17 * rise), 0.3 * rise);
}

/* Glazed tiles, each with a rosette and a quarter of a flower in its corners. */
Paint paint_tiles(const Spot *spot) {
    Block tile = paint_bond(spot, 4, 4, 0);
    Vec2 folded = {fabs(tile.from_hub.x), fabs(tile.from_hub.y)};
    double radius = vec2_length(folded), petals = fabs(cos(2 * atan2(folded.y, folded.x)));
    double corner = vec2_distance(folded, (Vec2){16, 16});
    bool inked =
        (radius < 2 + 6.5 * petals && radius > 1.6) || corner < 4.5 || fabs(corner - 8) < 0.6;
    Vec3 glaze = paint_lighten(spot->tint, 0.05 * tile.pick - 0.03);
    double wash = 0.8 + 0.2 * noise_fractal(spot->uv, 16, 16, 2, 14);
    double rise = paint_ramp(tile.edge, 0.2, 1.4);
    Vec3 colour = paint_mix(glaze, spot->accent, inked ? wash : 0);
    return paint_solid(paint_mix(paint_rgb(0xa8a294), colour, rise * 2), 0.7 * rise);
}

/* Round-ended tiles, each row lapping over the next. */
Paint paint_roof(const Spot *spot) {
    Block tile = paint_bond(spot, 8, 8, 0.5);
    double tail = 8 - 5 * (1 - paint_bead(tile.from_hub.x, 0, 8.2)) - tile.from_hub.y;
    if (tail < 0) {
        Spot lower = *spot;
        lower.uv.y = fmod(spot->uv.y + 1.0 / 16, 1);
        Paint under = stone(spot, paint_bond(&lower, 8, 8, 0.5).pick, 0.3);
        return paint_solid(paint_lighten(under.colour, -0.38), 0);
    }
    Paint face = stone(spot, tile.pick, 0.3);
    double down = (tile.from_hub.y + 8) / 16, gap = paint_ramp(fabs(tile.from_hub.x), 7, 8);
    return paint_solid(paint_lighten(face.colour, 0.3 * down - 0.22 - 0.3 * gap),
                       (0.3 * face.height + 2 * down) * (1 - gap));
}

/* From the top: a fillet, a cove, dentils, and a string of beads. */
Paint paint_cornice(const Spot *spot) {
    double y = spot->at.y;
    Vec3 colour = paint_plaster(spot).colour;
    if (y < 4) {
        return paint_solid(colour, 6);
    }
    if (y < 12) {
        return paint_solid(paint_lighten(colour, (y - 12) * 0.025), 4 - (y - 4) * 0.15);
    }
    if (y < 22) {
        bool tooth = y < 20 && (y < 14 || fabs(paint_repeat(spot->at.x, 8)) < 2.5);
        return paint_solid(paint_lighten(colour, tooth ? 0 : -0.22), tooth ? 3.5 : 1.5);
    }
    double bead = paint_bead(hypot(paint_repeat(spot->at.x, 4), y - 26), 0, 2.2);
    return paint_solid(bead > 0 ? spot->accent : colour, y > 30.5 ? 0 : 1.5 + 1.5 * bead);
}

Paint paint_coffers(const Spot *spot) {
    Block coffer = paint_bond(spot, 2, 2, 0);
    double depth = paint_ramp(coffer.edge, 5, 7) + paint_ramp(coffer.edge, 10, 14);
    double radius = vec2_length(coffer.from_hub);
    double petals = fabs(cos(4 * atan2(coffer.from_hub.y, coffer.from_hub.x)));
    double rose = paint_bead(radius, 0, 6 + 3 * petals), bead = paint_bead(coffer.edge, 8.5, 1.2);
    Vec3 colour = paint_lighten(paint_plaster(spot).colour, -0.06 * depth);
    return paint_solid(rose > 0 || bead > 0 ? spot->accent : colour,
                       -2 * depth + 2 * rose + bead + paint_bead(radius, 0, 2.5));
}
