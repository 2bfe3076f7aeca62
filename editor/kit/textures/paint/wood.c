/* Timber, and what is boarded with it. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

Paint paint_timber(const Spot *spot) {
    return paint_solid(material_grain(spot->uv, spot->tint, 0.5), 0);
}

Paint paint_floorboards(const Spot *spot) {
    Block plank = paint_bond(spot, 1, 12, 5.0 / 12);
    Vec3 colour = material_grain(spot->uv, spot->tint, plank.pick);
    double nail = hypot(fabs(plank.from_hub.x) - 61, fabs(plank.from_hub.y) - 2.5);
    return material_board(paint_lighten(colour, nail < 0.7 ? -0.4 : 0), plank.edge);
}

/* Herringbone, of blocks four cells long. */
Paint paint_parquet(const Spot *spot) {
    int column = (int)(spot->at.x / 8), row = (int)(spot->at.y / 8);
    int place = (column - row + 16) % 8;
    bool level = place < 4;
    int left = level ? column - place : column, top = level ? row : row - (7 - place);
    Box2 block = {{left * 8, top * 8}, {left * 8 + (level ? 32 : 8), top * 8 + (level ? 8 : 32)}};
    double pick = noise_hash((left + 16) % 16, (top + 16) % 16, 20);
    Vec3 colour = material_grain(level ? spot->uv : paint_transpose(spot->uv), spot->tint, pick);
    return material_board(paint_lighten(colour, level ? 0.04 : -0.04),
                          paint_inset(spot->at, block) + 0.1);
}

Paint paint_shutter(const Spot *spot) {
    Vec2 folded = {spot->at.x, fabs(spot->at.y - spot->size.y / 2)};
    bool louvred =
        paint_inset(folded, (Box2){{4, 2}, {spot->size.x - 4, spot->size.y / 2 - 4}}) > 0;
    double slat = fmod(spot->at.y, 5) / 5;
    return louvred ? paint_solid(paint_lighten(spot->tint, 0.4 * slat - 0.35), 1.5 * slat)
                   : paint_solid(spot->tint, 2);
}

Paint paint_lattice(const Spot *spot) {
    double rising = fabs(paint_repeat(spot->at.x + spot->at.y, 32));
    double falling = fabs(paint_repeat(spot->at.x - spot->at.y, 32));
    if (MIN(rising, falling) > 4)
        return PAINT_CLEAR;
    Vec3 colour = paint_lighten(spot->tint, 0.05 * noise_fractal(spot->uv, 8, 8, 3, 25));
    return rising <= 4 ? paint_solid(colour, 2) : paint_solid(paint_lighten(colour, -0.12), 1);
}

/* Upright boards, weathered, with a row of nails. */
Paint paint_planks(const Spot *spot) {
    Block plank = paint_bond(spot, 8, 1, 0);
    double nail = material_rivet(fabs(plank.from_hub.x) - 3.5, fabs(plank.from_hub.y) - 32, 1.1);
    double edge = spot->size.x / 16 - fabs(plank.from_hub.x);
    Paint paint = material_board(material_grain(paint_transpose(spot->uv), spot->tint, plank.pick),
                                 edge * 0.6);
    return paint_solid(paint_lighten(paint.colour, -0.5 * nail), 2 * paint.height);
}

Paint paint_staves(const Spot *spot) {
    double hoop = 4 - fabs(paint_repeat(spot->at.y - 16, 32));
    if (hoop > 1) {
        double rivet = material_rivet(paint_repeat(spot->at.x, 16), 4 - hoop, 1.4);
        return paint_solid(material_brushed(spot, spot->accent), 1.5 + rivet);
    }
    Block stave = paint_bond(spot, 8, 1, 0);
    return material_board(material_grain(paint_transpose(spot->uv), spot->tint, stave.pick),
                          spot->size.x / 16 - fabs(stave.from_hub.x));
}

Paint paint_crate(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double margin = paint_margin(spot), brace = 4.5 - fabs(at.x + at.y) / G_SQRT2;
    if (margin < 8) {
        bool level = fabs(at.y) > 24;
        double nail = material_rivet(paint_repeat(at.x, 28), paint_repeat(at.y, 28), 1.2);
        Vec3 colour = material_grain(level ? spot->uv : paint_transpose(spot->uv), spot->tint,
                                     level ? 0.8 : 0.6);
        Paint batten = material_board(colour, MIN(margin, fabs(fabs(at.y) - 24)));
        return paint_solid(paint_lighten(batten.colour, -0.6 * nail), 3 + batten.height);
    }
    if (brace > 0) {
        Vec2 along = {spot->uv.x - spot->uv.y, (spot->uv.x + spot->uv.y) * 0.7};
        return paint_solid(material_grain(along, spot->tint, 0.7), 2.4);
    }
    Block plank = paint_bond(spot, 1, 6, 0);
    return material_board(paint_lighten(material_grain(spot->uv, spot->tint, plank.pick), -0.18),
                          plank.edge);
}

Paint paint_wicker(const Spot *spot) {
    int row = (int)(spot->at.y / 4);
    double over = 0.5 + 0.5 * cos((spot->at.x / 8 + row) * G_PI);
    double cane = paint_bead(fmod(spot->at.y, 4), 2, 2.1);
    return paint_solid(
        paint_lighten(spot->tint, 0.3 * over * cane - 0.25 + 0.1 * noise_hash(row, 0, 26)),
        0.9 * cane + over);
}
