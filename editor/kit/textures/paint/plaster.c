/* Plastered walls and ceilings. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

Paint paint_plaster(const Spot *spot) {
    double cloud = noise_fractal(spot->uv, 4, 4, 5, 11);
    return paint_solid(paint_lighten(spot->tint, 0.014 * cloud + 0.008 * paint_grit(spot)),
                       0.16 * noise_fractal(spot->uv, 12, 16, 3, 12));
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

/* Gloss or matt paint on anything smooth. */
Paint paint_enamel(const Spot *spot) {
    return paint_solid(spot->tint, 0);
}

/* Oak of the accent's colour, standing proud of plaster by as much as `inset` is positive. */
static Paint framed(const Spot *spot, double inset, Vec2 grain_uv) {
    if (inset > 0) {
        return paint_solid(material_grain(grain_uv, spot->accent, 0.5),
                           1.2 * paint_ramp(inset, 0, 2));
    }
    Paint infill = paint_plaster(spot);
    return paint_solid(paint_lighten(infill.colour, -0.11 * paint_ramp(inset, -5, 0)),
                       infill.height);
}

/* Posts and a rail, with a pair of braces at every other post. */
Paint paint_half_timber(const Spot *spot) {
    double hewn = 0.6 * noise_fractal(spot->uv, 6, 6, 2, 39);
    double post = 5 - fabs(paint_repeat(spot->at.x, spot->size.x / 2)) + hewn;
    double rail = 5 - fabs(paint_repeat(spot->at.y, spot->size.y)) + hewn;
    double brace = 3.5 - fabs(fabs(paint_centred(spot).x) + spot->at.y - 48) / G_SQRT2 + hewn;
    if (rail > 0)
        return framed(spot, rail, spot->uv);
    return framed(spot, MAX(MAX(post, rail), brace), paint_transpose(spot->uv));
}

Paint paint_beams(const Spot *spot) {
    double joist = 7 - fabs(paint_repeat(spot->at.y, spot->size.y / 2));
    return framed(spot, joist + 0.5 * noise_fractal(spot->uv, 5, 4, 2, 40), spot->uv);
}
