/* Bare metal, plates and bars. */
#include "editor/kit/textures/paint/materials.h"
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
    if (height == 0)
        return PAINT_CLEAR;
    return paint_solid(knop > 0 || y < 4 ? spot->accent : spot->tint, 1.5 * height);
}

Paint paint_steel(const Spot *spot) {
    return paint_solid(material_brushed(spot, spot->tint), 0);
}

/* Hammered, and stained with the accent. */
Paint paint_iron(const Spot *spot) {
    NoiseCell dent = noise_cell(spot->uv, (int)spot->size.x / 8, (int)spot->size.y / 8, 110);
    double stain = paint_ramp(noise_fractal(spot->uv, 5, 4, 4, 113), 0.1, 0.9);
    return paint_solid(paint_mix(spot->tint, spot->accent, 0.5 * stain),
                       0.8 * vec2_dot(dent.from_hub, dent.from_hub));
}

Paint paint_rust(const Spot *spot) {
    double scale = noise_fractal(spot->uv, 6, 5, 5, 114),
           runs = noise_fractal(spot->uv, 24, 3, 2, 115);
    double flake = paint_ramp(scale, 0.1, 0.25);
    return paint_solid(paint_mix(spot->accent, spot->tint,
                                 0.55 + 0.45 * scale + 0.25 * runs + 0.08 * paint_grit(spot)),
                       0.3 * flake);
}

/* Floor plate with raised lozenges, each across the last. */
Paint paint_tread(const Spot *spot) {
    Block cell = paint_bond(spot, 8, 8, 0);
    Vec2 at = {(cell.number + cell.number / 8) % 2 == 0 ? cell.from_hub.x : -cell.from_hub.x,
               cell.from_hub.y};
    double lozenge = material_rivet((at.x + at.y) / 6.4, (at.x - at.y) / 2, 1);
    return paint_solid(paint_lighten(material_brushed(spot, spot->tint), 0.18 * lozenge),
                       1.2 * lozenge);
}

Paint paint_grating(const Spot *spot) {
    double bar = 2 - paint_inset_round(paint_bond(spot, 4, 4, 0).from_hub, (Vec2){8, 8}, 0);
    return bar < 0 ? PAINT_CLEAR
                   : paint_solid(material_brushed(spot, spot->tint), paint_ramp(bar, 0, 1.2));
}

/* Upright pipes of three bores, with their collars. */
Paint paint_pipes(const Spot *spot) {
    static const struct {
        double x, radius, collar_y;
        bool coloured;
    } pipes[] = {{12, 9, 14, false}, {29, 5, 44, true}, {42, 5, 26, false}, {56, 5.5, 52, false}};
    for (guint i = 0; i < G_N_ELEMENTS(pipes); i++) {
        bool collar = fabs(spot->at.y - pipes[i].collar_y) < 3;
        double radius = pipes[i].radius + collar, across = (spot->at.x - pipes[i].x) / radius;
        if (fabs(across) < 1) {
            double round = paint_bead(across, 0, 1),
                   glint = paint_ramp(fabs(across + 0.35), 0.35, 0);
            Vec3 colour = material_brushed(spot, pipes[i].coloured ? spot->accent : spot->tint);
            return paint_solid(paint_lighten(colour, 0.5 * round - 0.55 + 0.35 * glint),
                               2 * round + 1.5 * collar);
        }
    }
    return paint_solid(paint_lighten(spot->tint, -0.75), 0);
}
