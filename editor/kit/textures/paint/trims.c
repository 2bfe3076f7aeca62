/* Strips that run round a room. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

static double dado_inset(const Spot *spot) {
    Vec2 at = {paint_repeat(spot->at.x, spot->size.x / 3), spot->at.y};
    return paint_inset(at, (Box2){{-17, 12}, {17, 48}});
}

/* A rail, a row of panels and a skirting board. */
static double dado_height(const Spot *spot) {
    double y = spot->at.y;
    return material_panel_height(dado_inset(spot)) + 2.5 * paint_bead(y, 3.2, 3.2) +
           1.8 * paint_ramp(y, 52.5, 55.5) - 3 * paint_ramp(y, 62, 64);
}

Paint paint_panelling(const Spot *spot) {
    bool upright = spot->at.y > 12 && spot->at.y < 48;
    Vec3 colour = material_grain(upright ? paint_transpose(spot->uv) : spot->uv, spot->tint,
                                 dado_inset(spot) > 0 ? 0.75 : 0.4);
    return paint_solid(colour, dado_height(spot));
}

Paint paint_wainscot(const Spot *spot) {
    double brush = noise_fractal(spot->uv, 48, 2, 2, 21);
    return paint_solid(paint_lighten(spot->tint, 0.012 * brush), 0.55 * dado_height(spot));
}

/* From the top: a fillet, a cove, dentils, and a string of beads. */
Paint paint_cornice(const Spot *spot) {
    double y = spot->at.y;
    Vec3 colour = paint_plaster(spot).colour;
    if (y < 4)
        return paint_solid(colour, 6);
    if (y < 12)
        return paint_solid(paint_lighten(colour, (y - 12) * 0.025), 4 - (y - 4) * 0.15);
    if (y < 22) {
        bool tooth = y < 20 && (y < 14 || fabs(paint_repeat(spot->at.x, 8)) < 2.5);
        return paint_solid(paint_lighten(colour, tooth ? 0 : -0.22), tooth ? 3.5 : 1.5);
    }
    double bead = paint_bead(hypot(paint_repeat(spot->at.x, 4), y - 26), 0, 2.2);
    return paint_solid(bead > 0 ? spot->accent : colour, y > 30.5 ? 0 : 1.5 + 1.5 * bead);
}

/* A board with a bead and a hollow along its top. */
static double skirting_height(double y) {
    return 1.6 * paint_bead(y, 2, 2.2) + 1.8 * paint_ramp(y, 4, 6.5) - 2 * paint_ramp(y, 15, 16.5);
}

Paint paint_skirting(const Spot *spot) {
    return paint_solid(paint_enamel(spot).colour, 0.6 * skirting_height(spot->at.y));
}

Paint paint_wooden_skirting(const Spot *spot) {
    return paint_solid(material_grain((Vec2){spot->uv.x, spot->uv.y / 7}, spot->tint, 0.5),
                       skirting_height(spot->at.y));
}

/* A plain hollow between two fillets. */
Paint paint_coving(const Spot *spot) {
    double y = spot->at.y, hollow = y > 3 && y < 12 ? (12 - y) / 9 : 0;
    return paint_solid(paint_lighten(spot->tint, -0.17 * hollow - 0.22 * paint_ramp(y, 14.5, 15.5)),
                       0.4 * paint_bead(y, 13, 1.5));
}

/* A key pattern between two gilt beads. */
Paint paint_frieze(const Spot *spot) {
    static const char *const key[] = {"#######.", "#.....#.", "#.###.#.", "#.#...#.",
                                      "#.#####.", "#.......", "########"};
    double y = spot->at.y, bead = MAX(paint_bead(y, 1.8, 1.8), paint_bead(y, 22.2, 1.8));
    int row = (int)floor((y - 5) / 2), column = (int)(spot->at.x / 2) % 8;
    bool inked = row >= 0 && row < 7 && key[row][column] == '#';
    double wear = 0.06 * noise_fractal(spot->uv, 16, 3, 3, 27);
    return paint_solid(paint_lighten(inked || bead > 0 ? spot->tint : spot->accent, wear),
                       0.4 * inked + 1.5 * bead);
}

/* A plinth of long stones, with a roll along its top. */
Paint paint_plinth(const Spot *spot) {
    Block block = paint_bond(spot, 2, 1, 0);
    Spot squat = *spot;
    squat.uv.y /= 4;
    Paint face = material_stone(&squat, block.pick, 0.12);
    face.height += 3 * paint_bead(spot->at.y, 4.5, 4.5) + 2.5 * paint_ramp(spot->at.y, 9, 15);
    return material_mortared(spot, face, block.edge + 0.3, 0.6);
}

/* A riveted channel, with slots between the rivets. */
Paint paint_girder(const Spot *spot) {
    Vec2 at = {paint_repeat(spot->at.x, 32), paint_centred(spot).y};
    double flange = paint_ramp(fabs(at.y), 9.5, 11.5) - paint_ramp(fabs(at.y), 14.8, 16.2);
    double slot = paint_ramp(paint_inset_round(at, (Vec2){9, 3}, 3), 0, 1);
    double rivet = material_rivet(fabs(at.x) - 16, fabs(at.y) - 4, 1.9);
    Vec3 steel =
        paint_lighten(material_brushed(spot, spot->tint), 0.2 * flange + 0.2 * rivet - 0.12);
    return paint_solid(paint_mix(steel, spot->accent, slot), 2 * flange + 1.5 * rivet - 1.5 * slot);
}

Paint paint_light_strip(const Spot *spot) {
    Vec2 at = {paint_repeat(spot->at.x - 32, 64), paint_centred(spot).y};
    double tube = paint_inset_round(at, (Vec2){29, 4}, 3);
    Vec3 housing = paint_mix(paint_rgb(0x262c34), spot->accent, 0.45 * paint_ramp(tube, -3.5, 0));
    return paint_solid(tube > 0 ? paint_mix(spot->accent, spot->tint, tube / 2.2) : housing,
                       0.6 * paint_bead(fabs(at.y), 7, 1));
}

Paint paint_hazard(const Spot *spot) {
    bool yellow = paint_repeat(spot->at.x + spot->at.y, 32) > 0;
    double scuff = paint_ramp(noise_fractal(spot->uv, 10, 5, 4, 28), 0.35, 0.9);
    Vec3 colour = paint_mix(yellow ? spot->tint : spot->accent, paint_rgb(0x6e6a60), 0.45 * scuff);
    return paint_solid(colour, paint_ramp(16 - fabs(paint_centred(spot).y), 0, 2));
}
