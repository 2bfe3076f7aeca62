/* Spaceships and test chambers. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

static Paint louvres(Vec3 colour, double y, double pitch) {
    double slat = y / pitch - floor(y / pitch);
    return paint_solid(paint_lighten(colour, 0.75 * slat - 0.78), slat - 1.5);
}

/* A tall panel with a stripe, beside a hatch over a vent. */
Paint paint_hull(const Spot *spot) {
    Vec2 tall = {spot->at.x - 40, spot->at.y - 64}, hatch = {spot->at.x - 104, spot->at.y - 44};
    Vec2 vent = {hatch.x, spot->at.y - 108};
    double seam = MIN(paint_margin(spot), fabs(spot->at.x - 80));
    seam = spot->at.x > 80 ? MIN(seam, fabs(spot->at.y - 88)) : seam;
    double field = MAX(paint_inset_chamfer(tall, (Vec2){30, 54}, 9),
                       paint_inset_chamfer(hatch, (Vec2){14, 34}, 4));
    double bolt = MAX(material_rivet(fabs(tall.x) - 34, fabs(tall.y) - 58, 1.7),
                      material_rivet(fabs(hatch.x) - 19, fabs(hatch.y) - 39, 1.5));
    Vec3 colour = paint_lighten(material_brushed(spot, spot->tint), spot->at.x > 80 ? -0.1 : 0);
    if (paint_inset_round(vent, (Vec2){16, 12}, 2) > 0)
        return louvres(colour, vent.y, 4);
    if (field > 4 && spot->at.x < 80 && (fabs(tall.y - 30) < 2.5 || fabs(tall.y - 36) < 0.8))
        colour = spot->accent;
    colour = paint_lighten(colour, 0.07 * paint_ramp(field, 0, 2) - 0.3 * bolt -
                                       0.1 * paint_ramp(seam, 6, 0));
    Paint paint = material_board(colour, seam * 0.7);
    paint.height += paint_ramp(seam, 0, 2) - 1.2 * paint_ramp(field, 0, 2) + bolt;
    return paint;
}

/* Plates with a ribbed grip, laid turn and turn about. */
Paint paint_deck(const Spot *spot) {
    Block plate = paint_bond(spot, 2, 2, 0);
    Vec2 at = plate.number % 3 == 0 ? plate.from_hub : paint_transpose(plate.from_hub);
    double grip = paint_inset_chamfer(at, (Vec2){25, 25}, 7);
    double rib = paint_ramp(grip, 2, 3) * paint_bead(paint_repeat(at.y, 6), 0, 2);
    double bolt = material_rivet(fabs(at.x) - 26.5, fabs(at.y) - 26.5, 2);
    Vec3 colour = paint_lighten(material_brushed(spot, spot->tint),
                                0.14 * rib + 0.2 * bolt - 0.2 * paint_ramp(grip, 0, 1));
    Paint paint = material_board(colour, plate.edge * 0.7);
    paint.height += 0.7 * rib + bolt - 0.8 * paint_ramp(grip, 0, 1);
    return paint;
}

/* Square panels, with a lit tube across the middle of the texture. */
Paint paint_lit_ceiling(const Spot *spot) {
    double tube = paint_inset_round(paint_centred(spot), (Vec2){26, 7}, 3);
    if (tube > 0)
        return paint_solid(paint_mix(spot->accent, paint_rgb(0xffffff), tube / 3), 1);
    if (tube > -3)
        return paint_solid(paint_lighten(spot->tint, -0.45), 1 + paint_bead(tube, -1.5, 1.6));
    Block panel = paint_bond(spot, 2, 2, 0);
    Vec3 colour =
        paint_mix(material_brushed(spot, spot->tint), spot->accent, 0.2 * paint_ramp(tube, -18, 0));
    return material_board(colour, panel.edge * 0.8);
}

static Paint chamber_panels(const Spot *spot, int columns, int rows) {
    Block panel = paint_bond(spot, columns, rows, 0);
    double cloud = noise_fractal(spot->uv, 4, 4, 4, 120 + panel.number);
    Vec3 colour = paint_lighten(spot->tint, 0.014 * cloud + 0.035 * (panel.pick - 0.5) +
                                                0.008 * paint_grit(spot) -
                                                0.04 * paint_ramp(panel.edge, 7, 0));
    return paint_solid(paint_mix(spot->accent, colour, paint_ramp(panel.edge, 0.2, 0.9)),
                       0.4 * paint_ramp(panel.edge, 0, 1.8));
}

Paint paint_tall_panels(const Spot *spot) {
    return chamber_panels(spot, 4, 2);
}

Paint paint_square_panels(const Spot *spot) {
    return chamber_panels(spot, 4, 4);
}

Paint paint_vent(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    Vec3 steel = material_brushed(spot, spot->tint);
    if (paint_margin(spot) > 7 && fabs(at.x) > 1)
        return louvres(steel, at.y, 5);
    Paint paint = material_board(steel, paint_margin(spot));
    paint.height += material_rivet(fabs(at.x) - 28, fabs(at.y) - 28, 1.7);
    return paint;
}

/* A ribbed case with guarded corners. */
Paint paint_metal_crate(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double field = paint_inset_chamfer(at, (Vec2){26, 26}, 9),
           boss = paint_inset_chamfer(at, (Vec2){11, 7}, 3);
    bool guard = field < -1 && MIN(fabs(at.x), fabs(at.y)) > 15;
    Vec3 colour = material_brushed(spot, guard ? paint_rgb(0x40464c) : spot->tint);
    double rib = paint_ramp(field, 2, 3) * paint_ramp(fabs(paint_repeat(at.x, 8)), 2.6, 1.4);
    Paint paint = material_board(
        boss > 1 ? spot->accent : paint_lighten(colour, field > 0 ? -0.14 : 0), paint_margin(spot));
    paint.height += boss > 0 ? 0 : guard + rib - 2 * paint_ramp(field, 0, 2);
    return paint;
}

/* A trace on a grid, beside rows of figures. `at` is from 0 to 1 both ways. */
static Vec3 display(Vec2 at, Vec2 size, Vec3 phosphor) {
    int column = (int)(at.x * size.x / 2), row = (int)(at.y * size.y / 2);
    double lit = 0.1;
    if (at.x < 0.6) {
        double trace = 0.5 + 0.3 * sin(at.x * 26) * sin(at.x * 5.2);
        lit += 0.14 * (column % 4 == 0 || row % 4 == 0) +
               paint_ramp(fabs(at.y - trace) * size.y, 2, 0.4);
    } else if (at.x > 0.66 && row % 2 == 1 && at.x < 0.76 + 0.22 * noise_hash(row, 0, 121)) {
        lit += 0.75 * (noise_hash(column, row, 122) > 0.2);
    }
    return paint_mix(paint_rgb(0x08141c), phosphor, lit);
}

Paint paint_screen(const Spot *spot) {
    double margin = paint_margin(spot);
    if (margin < 3)
        return material_board(spot->tint, MIN(margin, 3 - margin));
    Vec2 size = {spot->size.x - 6, spot->size.y - 6};
    return paint_solid(
        display((Vec2){(spot->at.x - 3) / size.x, (spot->at.y - 3) / size.y}, size, spot->accent),
        0);
}

static Vec3 indicator_colour(double pick) {
    static const Colour lamps[] = {0xd84434, 0xf0b838, 0x58c868, 0x3cc8dc,
                                   0xb8bcc0, 0xb8bcc0, 0x70767c, 0x70767c};
    return paint_rgb(lamps[(int)(pick * 8)]);
}

/* A screen and three sliders, over rows of keys. */
Paint paint_console(const Spot *spot) {
    Vec2 at = spot->at;
    double screen = paint_inset(at, (Box2){{7, 6}, {81, 36}});
    if (screen > 1) {
        return paint_solid(
            display((Vec2){(at.x - 8) / 72, (at.y - 7) / 28}, (Vec2){72, 28}, spot->accent), -1);
    }
    Block key = paint_bond(spot, 16, 8, 0);
    if (paint_inset(at, (Box2){{8, 40}, {120, 56}}) > 0 && key.edge > 1)
        return paint_solid(indicator_colour(key.pick), 0.5 + paint_ramp(key.edge, 1, 2));
    if (paint_inset(at, (Box2){{88, 8}, {121, 34}}) > 0) {
        double x = paint_repeat(at.x - 93.5, 11),
               knob = 11 + 20 * noise_hash((int)((at.x - 88) / 11), 0, 123);
        if (fabs(x) < 3.5 && fabs(at.y - knob) < 2)
            return paint_solid(paint_rgb(0xd8dce0), 2);
        if (fabs(x) < 1)
            return paint_solid(paint_rgb(0x101214), -0.5);
    }
    return material_board(material_brushed(spot, spot->tint), paint_margin(spot));
}

/* A rack of units, some with lamps and some with vents. */
Paint paint_computer(const Spot *spot) {
    Block unit = paint_bond(spot, 2, 6, 0);
    Vec2 at = unit.from_hub;
    Vec3 face = paint_lighten(material_brushed(spot, spot->tint), 0.3 * unit.pick - 0.15);
    if (fabs(at.x + 13) < 13 && fabs(at.y) < 6) {
        if (unit.number % 3 != 1)
            return louvres(face, at.y, 3);
        return paint_solid(
            display((Vec2){(at.x + 26) / 26, (at.y + 6) / 12}, (Vec2){26, 12}, spot->accent), -1);
    }
    if (fabs(at.x - 15) < 12 && fabs(at.y) < 6 &&
        hypot(paint_repeat(at.x, 6), fabs(at.y) - 3) < 1.5) {
        double pick = noise_hash((int)((at.x + 3) / 6), at.y > 0, unit.number);
        return paint_solid(indicator_colour(pick), 0.6);
    }
    return material_board(face, unit.edge * 0.6);
}
