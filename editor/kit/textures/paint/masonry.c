/* Brick and stone. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

Paint paint_brick(const Spot *spot) {
    Block brick = paint_bond(spot, 6, 16, 0.5);
    Paint face = material_stone(spot, brick.pick, 0.34);
    double burnt = paint_ramp(noise_hash(brick.number, 0, 3), 0.8, 1);
    face.colour = paint_mix(face.colour, paint_rgb(0x5a3a34), burnt * 0.55);
    face.colour = paint_lighten(face.colour, 0.05 * paint_grit(spot));
    return material_mortared(spot, face, brick.edge + 0.35 * noise_fractal(spot->uv, 32, 32, 1, 4),
                             0.75);
}

Paint paint_ashlar(const Spot *spot) {
    Block block = paint_bond(spot, 3, 6, 0.5);
    Paint face = material_stone(spot, block.pick, 0.13);
    double pit = paint_ramp(noise_fractal(spot->uv, 32, 48, 2, 5), 0.65, 0.9);
    face.height -= 0.5 * pit;
    return material_mortared(spot, face, block.edge + 0.4 * noise_fractal(spot->uv, 16, 16, 2, 6),
                             0.6);
}

Paint paint_rubble(const Spot *spot) {
    Vec2 bent = {spot->uv.x + 0.012 * noise_fractal(spot->uv, 8, 8, 2, 7),
                 spot->uv.y + 0.008 * noise_fractal(spot->uv, 8, 8, 2, 8)};
    NoiseCell cell = noise_cell(bent, 5, 8, 9);
    Paint face = material_stone(spot, cell.pick, 0.36);
    face.height = face.height * 1.6 + 2.2 * paint_ramp(cell.edge, 0, 0.32);
    return material_mortared(spot, face, cell.edge * 18, 0.8);
}

/* Large and small slabs laid like a pinwheel: each of 2 by 2 cells, with one cell between. */
Paint paint_flagstones(const Spot *spot) {
    double cell = spot->size.x / 5;
    int column = (int)(spot->at.x / cell), row = (int)(spot->at.y / cell);
    int place = (column + 2 * row) % 5, span = place == 4 ? 1 : 2;
    int left = place == 4 ? column : column - place % 2, top = place == 4 ? row : row - place / 2;
    Box2 slab = {{left * cell, top * cell}, {(left + span) * cell, (top + span) * cell}};
    Paint face = material_stone(spot, noise_hash((left + 5) % 5, (top + 5) % 5, 12), 0.2);
    double chips = 0.6 * noise_fractal(spot->uv, 16, 16, 2, 10);
    return material_mortared(spot, face, paint_inset(spot->at, slab) + chips, 0.8);
}

Paint paint_marble(const Spot *spot) {
    return paint_solid(material_veined(spot->uv, spot->tint, spot->accent, 13), 0);
}

/* Brick under a coat of paint. */
Paint paint_limewashed(const Spot *spot) {
    Block brick = paint_bond(spot, 6, 16, 0.5);
    Paint face = material_stone(spot, brick.pick, 0.04);
    face.colour = paint_mix(face.colour, spot->tint, 0.55);
    face.height *= 0.55;
    return material_mortared(spot, face, brick.edge + 0.35 * noise_fractal(spot->uv, 32, 32, 1, 4),
                             0.7);
}

static Block find_hewn_block(const Spot *spot) {
    Block block = paint_bond(spot, 3, 6, 0.5);
    Vec2 half = {spot->size.x / 6, spot->size.y / 12};
    /* Some are split in two, so that the courses look laid by hand. */
    if (noise_hash(block.number, 0, 15) > 0.68) {
        half.x /= 2;
        block.pick = noise_hash(block.number, block.from_hub.x > 0, 16);
        block.from_hub.x = fabs(block.from_hub.x) - half.x;
    }
    block.edge =
        paint_inset_round(block.from_hub, half, 3.5) + 0.8 * noise_fractal(spot->uv, 12, 12, 3, 17);
    return block;
}

/* Rough blocks that bulge from deep joints. */
Paint paint_hewn(const Spot *spot) {
    Block block = find_hewn_block(spot);
    Paint face = material_stone(spot, block.pick, 0.26);
    NoiseCell chip = noise_cell(spot->uv, 11, 13, 18);
    face.height += 1.6 * paint_ramp(block.edge, 0, 4) +
                   1.1 * vec2_dot(chip.from_hub, vec2_from_degrees(chip.pick * 360));
    return material_mortared(spot, face, block.edge, 0.9);
}

Paint paint_mossy(const Spot *spot) {
    Paint paint = paint_hewn(spot);
    double damp = 0.7 * noise_fractal(spot->uv, 6, 5, 4, 19) +
                  0.55 * paint_ramp(find_hewn_block(spot).edge, 5, 0);
    double tufts = noise_fractal(spot->uv, 48, 48, 1, 20),
           moss = paint_ramp(damp + 0.15 * tufts, 0.3, 0.45);
    Vec3 green = paint_mix(paint_rgb(0x243a1c), paint_rgb(0x587a3a),
                           0.3 + 0.3 * tufts + 0.15 * paint.height);
    return paint_solid(paint_mix(paint.colour, green, moss), paint.height + moss * 0.3 * tufts);
}

Paint paint_cobbles(const Spot *spot) {
    Block sett = paint_bond(spot, 6, 8, 0.375);
    Vec2 half = {spot->size.x / 12, spot->size.y / 16};
    double edge =
        paint_inset_round(sett.from_hub, half, 4.5) + 0.8 * noise_fractal(spot->uv, 12, 16, 2, 21);
    Paint face = material_stone(spot, sett.pick, 0.3);
    face.height += 2.2 * paint_bead(MIN(edge, 7), 7, 7);
    return material_mortared(spot, face, edge, 0.8);
}

/* Great blocks, with the beds of sand still showing. */
Paint paint_sandstone(const Spot *spot) {
    Block block = paint_bond(spot, 2, 4, 0.5);
    Paint face = material_stone(spot, block.pick, 0.1);
    double beds = noise_fractal(spot->uv, 2, 28, 3, block.number);
    face.colour = paint_lighten(face.colour, 0.04 * beds);
    face.height += 0.2 * beds;
    return material_mortared(spot, face, block.edge + 0.6 * noise_fractal(spot->uv, 12, 12, 3, 22),
                             0.6);
}

/* Texels to the nearest stroke of a glyph, which reaches 7 each way from its middle. */
static double glyph_distance(int glyph, Vec2 at) {
    double x = fabs(at.x), y = at.y, radius = vec2_length(at);
    switch (glyph % 8) {
    case 0: /* sun */
        return MIN(fabs(radius - 5.5), radius - 0.6);
    case 1: /* water */
        return MAX(fabs(fabs(y - fabs(paint_repeat(at.x, 5)) + 1.2) - 2.6) / 1.3, x - 6.5);
    case 2: /* eye */
        return MIN(fabs(hypot(x, fabs(y) + 4.5) - 8.4), radius - 1);
    case 3: /* mountain */
        return fabs(MAX(y - 5, (1.7 * x - y - 6) / 2));
    case 4: /* staff */
        return MIN(fabs(hypot(x, y + 4) - 2.8),
                   MIN(hypot(MAX(x - 4.5, 0), y), hypot(x, MAX(fabs(y - 3) - 4, 0))));
    case 5: /* bowl */
        return fabs(MAX(hypot(x, y + 2.5) - 6.5, -y - 2.5));
    case 6: /* reeds */
        return hypot(MIN(x, fabs(x - 4.5)), MAX(fabs(y) - 5.5 + 0.4 * x, 0));
    default: /* gate */
        return MAX(fabs(fabs(MAX(x, -y) - 4) - 1.8), y - 6);
    }
}

/* Columns of glyphs, cut between ruled lines. */
Paint paint_carved(const Spot *spot) {
    Block cell = paint_bond(spot, 5, 6, 0);
    double rule = spot->size.x / 10 - fabs(cell.from_hub.x);
    double cut =
        paint_ramp(MIN(glyph_distance((int)(cell.pick * 64), cell.from_hub), rule), 1.3, 0.4);
    Paint face = material_stone(spot, 0.5, 0);
    Vec3 pigment =
        noise_hash(cell.number, 0, 23) > 0.6 && rule > 2 ? paint_rgb(0x3c7080) : spot->accent;
    return paint_solid(paint_mix(face.colour, pigment, 0.7 * cut), face.height - 1.2 * cut);
}

/* Fractured into faces that each lean their own way. */
Paint paint_rock(const Spot *spot) {
    Vec2 bent = {spot->uv.x + 0.03 * noise_fractal(spot->uv, 5, 5, 3, 24),
                 spot->uv.y + 0.03 * noise_fractal(spot->uv, 5, 5, 3, 25)};
    NoiseCell slab = noise_cell(bent, 3, 5, 26), chip = noise_cell(bent, 8, 13, 29);
    double height = 7 * vec2_dot(slab.from_hub, vec2_from_degrees(slab.pick * 200)) *
                        paint_ramp(slab.edge, -0.1, 0.2) +
                    2 * vec2_dot(chip.from_hub, vec2_from_degrees(chip.pick * 360)) +
                    0.8 * noise_fractal(spot->uv, 10, 20, 3, 32);
    double crack =
        paint_ramp(slab.edge, 0.05, 0) * (0.6 + 0.5 * noise_fractal(spot->uv, 4, 4, 1, 33));
    Vec3 colour = paint_lighten(spot->tint, 0.14 * slab.pick + 0.08 * chip.pick - 0.11 +
                                                0.03 * paint_grit(spot));
    return paint_solid(paint_mix(colour, spot->accent, crack), height);
}

Paint paint_granite(const Spot *spot) {
    double crystal = noise_cell(spot->uv, 44, 44, 34).pick;
    return paint_solid(paint_mix(paint_lighten(spot->tint, 0.16 * crystal - 0.08), spot->accent,
                                 0.5 * paint_ramp(crystal, 0.2, 0)),
                       0);
}

/* Any fine, even stone with a few pores. */
Paint paint_concrete(const Spot *spot) {
    double cloud = noise_fractal(spot->uv, 4, 4, 5, 35);
    double pore = paint_ramp(noise_fractal(spot->uv, 48, 48, 1, 36), 0.62, 0.75);
    return paint_solid(
        paint_lighten(spot->tint, 0.045 * cloud + 0.015 * paint_grit(spot) - 0.05 * pore),
        -0.2 * pore);
}

/* As it comes from the shuttering, with the holes of the ties. */
Paint paint_shuttered(const Spot *spot) {
    Block panel = paint_bond(spot, 1, 2, 0);
    double tie = material_rivet(paint_repeat(panel.from_hub.x, spot->size.x / 3),
                                fabs(panel.from_hub.y) - 18, 2.2);
    double runs = noise_fractal(spot->uv, 20, 2, 2, 37), rise = paint_ramp(panel.edge, 0, 1);
    return paint_solid(
        paint_lighten(paint_concrete(spot).colour,
                      0.02 * runs + 0.04 * panel.pick - 0.35 * tie + 0.2 * (rise - 1)),
        0.6 * rise - 1.5 * tie);
}

Paint paint_fluting(const Spot *spot) {
    double flute = paint_bead(paint_repeat(spot->at.x, 8), 0, 3.3);
    return paint_solid(paint_lighten(paint_concrete(spot).colour, -0.08 * flute), -1.8 * flute);
}
