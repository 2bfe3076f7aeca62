/* Doors, each of one leaf that fills the texture. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

/* How far a point is inside any of four panels. */
static double door_inset(const Spot *spot) {
    Vec2 at = {fabs(spot->at.x - 32), spot->at.y};
    return MAX(paint_inset(at, (Box2){{3, 9}, {24, 66}}),
               paint_inset(at, (Box2){{3, 80}, {24, 116}}));
}

static Paint panelled_door(const Spot *spot, Vec3 colour, double relief) {
    double knob = paint_bead(vec2_distance(spot->at, (Vec2){57, 73}), 0, 2.8);
    if (knob > 0)
        return paint_solid(spot->accent, 2 * relief + 3 * knob);
    Paint paint = material_board(colour, paint_margin(spot));
    paint.height += relief * material_panel_height(door_inset(spot));
    return paint;
}

Paint paint_door(const Spot *spot) {
    return panelled_door(
        spot,
        material_grain(paint_transpose(spot->uv), spot->tint, door_inset(spot) > 0 ? 0.75 : 0.4),
        1);
}

Paint paint_painted_door(const Spot *spot) {
    return panelled_door(spot, spot->tint, 0.5);
}

/* Boards on two strap hinges, with a ring to pull. */
Paint paint_plank_door(const Spot *spot) {
    double x = spot->at.x, y = fabs(paint_centred(spot).y) - 40;
    double strap = MAX(MIN(3.8 - x * 0.03 - fabs(y), MIN(x - 1.5, 50 - x)),
                       4.5 - fabs(x - 51) * 0.8 - fabs(y));
    double ring = MAX(paint_bead(hypot(x - 52, spot->at.y - 71), 4.5, 1.2),
                      material_rivet(x - 52, spot->at.y - 66, 2.6));
    if (strap > 0 || ring > 0) {
        double stud = material_rivet(paint_repeat(x - 6.4, 12.8), y, 1.6);
        return paint_solid(paint_lighten(spot->accent, 0.5 * (stud + ring)),
                           1.6 + 1.5 * (stud + ring));
    }
    Block plank = paint_bond(spot, 5, 1, 0);
    return material_board(material_grain(paint_transpose(spot->uv), spot->tint, plank.pick),
                          plank.edge * 0.6);
}

/* A cell's door, with a barred hatch. */
Paint paint_iron_door(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double hatch = paint_inset_round((Vec2){at.x, at.y + 32}, (Vec2){13, 11}, 1);
    if (hatch > 2) {
        double bar = paint_bead(paint_repeat(at.x, 6), 0, 1.2);
        return paint_solid(bar > 0 ? spot->tint : paint_rgb(0x101214), 2 * bar - 1);
    }
    double band = MAX(MAX(7 - paint_margin(spot), 4 - fabs(at.y - 6)), hatch + 1);
    double rivet = band > 0 && hatch < -1
                       ? material_rivet(paint_repeat(at.x, 9.5), paint_repeat(at.y - 6, 10.9), 1.7)
                       : 0;
    double keyhole = MAX(material_rivet(at.x - 19, at.y - 16, 1.8),
                         fabs(at.x - 19) < 0.8 && fabs(at.y - 19) < 2.5);
    Vec3 colour = paint_lighten(paint_iron(spot).colour,
                                (band > 0 ? 0.12 : -0.08) + 0.25 * rivet - 0.8 * keyhole);
    Paint paint = material_board(colour, paint_margin(spot));
    paint.height += 1.5 * paint_ramp(band, -0.5, 0.8) + 1.5 * rivet;
    return paint;
}

/* Two leaves that lock together, with a port in each and a warning stripe. */
Paint paint_hull_door(const Spot *spot) {
    Vec2 at = paint_centred(spot), folded = {fabs(at.x) - 23, at.y};
    double seam = fabs(at.x - 5 * (paint_ramp(at.y, -12, -2) - paint_ramp(at.y, 14, 24)));
    double port = paint_inset_chamfer((Vec2){folded.x, at.y + 32}, (Vec2){11, 15}, 5);
    double kick = paint_inset_chamfer((Vec2){folded.x, at.y - 39}, (Vec2){13, 13}, 4);
    double frame = paint_inset_chamfer(at, (Vec2){44, 60}, 8);
    Vec3 colour = material_brushed(spot, spot->tint);
    if (port > 1.5) {
        colour = paint_mix(paint_rgb(0x14283c), paint_rgb(0x4a8ca8),
                           paint_ramp(fabs(folded.x + at.y + 36), 7, 2) * 0.6 + 0.15);
    } else if (frame < 0) {
        colour = paint_lighten(colour, -0.55);
    } else if (fabs(at.y - 6) < 6) {
        colour = paint_repeat(fabs(at.x) + at.y, 14) > 0 ? spot->accent : paint_rgb(0x2a2c30);
    } else if (kick > 3 && paint_repeat(at.y, 4) > 0.4) {
        colour = paint_lighten(colour, -0.4);
    }
    Paint paint = material_board(colour, MIN(MIN(seam, fabs(frame)) * 0.6, paint_margin(spot)));
    paint.height += -1.5 * paint_ramp(port, 0, 2) - paint_ramp(kick, 0, 2);
    return paint;
}

/* A round hatch in two halves, with a lit ring and an arrow for the way out. */
Paint paint_chamber_door(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double radius = vec2_length(at);
    if (radius > 56) {
        return material_board(paint_lighten(paint_concrete(spot).colour, -0.7),
                              MIN(paint_margin(spot), radius - 56));
    }
    if (radius > 49) {
        bool lit =
            fabs(radius - 52.5) < 1.4 && fabs(paint_repeat(atan2(at.y, at.x), G_PI / 4)) > 0.07;
        return paint_solid(lit ? spot->accent : paint_rgb(0x2a2e32),
                           2 * paint_bead(radius, 52.5, 4));
    }
    if (radius < 15) {
        bool arrow = fabs(at.y + 4 - fabs(at.x)) < 2.2 && fabs(at.x) < 7.5;
        return paint_solid(arrow || radius > 13 ? spot->accent : paint_rgb(0x2a2e32), 1);
    }
    return material_board(paint_lighten(spot->tint, -0.1 * paint_ramp(radius, 36, 49)),
                          MIN(fabs(at.x) * 0.6, fabs(radius - 36) + 0.4));
}
