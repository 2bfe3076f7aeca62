/* Tiles for walls, floors and roofs. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

Paint paint_chequer(const Spot *spot) {
    Block slab = paint_bond(spot, 4, 4, 0);
    bool dark = (slab.number + slab.number / 4) % 2 == 1;
    Vec2 uv = {spot->uv.x + slab.pick, slab.pick < 0.5 ? spot->uv.y : -spot->uv.y};
    Vec3 colour = dark ? material_veined(uv, spot->accent, paint_rgb(0x7c8a86), slab.number)
                       : material_veined(uv, spot->tint, paint_rgb(0x9a917f), slab.number);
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
        Paint under = material_stone(spot, paint_bond(&lower, 8, 8, 0.5).pick, 0.3);
        return paint_solid(paint_lighten(under.colour, -0.38), 0);
    }
    Paint face = material_stone(spot, tile.pick, 0.3);
    double down = (tile.from_hub.y + 8) / 16, gap = paint_ramp(fabs(tile.from_hub.x), 7, 8);
    return paint_solid(paint_lighten(face.colour, 0.3 * down - 0.22 - 0.3 * gap),
                       (0.3 * face.height + 2 * down) * (1 - gap));
}

/* Bevelled and glazed, laid like bricks. */
Paint paint_metro(const Spot *spot) {
    Block tile = paint_bond(spot, 6, 12, 0.5);
    double pooled = noise_fractal(spot->uv, 12, 12, 2, tile.number) + 2 * tile.pick - 1;
    /* A dark glaze shows its unevenness more than a white one. */
    Vec3 glaze = paint_lighten(spot->tint, 0.13 * (1.02 - spot->tint.y) * pooled);
    return paint_solid(paint_mix(spot->accent, glaze, paint_ramp(tile.edge, 0.2, 0.7)),
                       0.6 * paint_ramp(tile.edge, 0, 2));
}

/* Square, and fired unevenly. */
Paint paint_quarry(const Spot *spot) {
    Block tile = paint_bond(spot, 4, 4, 0);
    Paint face = material_stone(spot, tile.pick, 0.17);
    face.height *= 0.6;
    return material_mortared(spot, face, paint_inset_round(tile.from_hub, (Vec2){16, 16}, 1.5),
                             0.7);
}

/* Rings that overlap, set in cubes of four texels. */
Paint paint_mosaic(const Spot *spot) {
    Block cube = paint_bond(spot, 32, 32, 0);
    Vec2 hub = vec2_subtract(spot->at, cube.from_hub);
    Vec2 at = {fabs(paint_repeat(hub.x, 64)), fabs(paint_repeat(hub.y, 64))};
    double radius = vec2_length(at), corner = 64 - at.x - at.y;
    Vec3 colour = spot->tint;
    if (fabs(radius - 26.5) < 2.7 || radius < 7)
        colour = spot->accent;
    else if (corner < 14)
        colour = paint_rgb(0xa2583e);
    else if (at.x + at.y < 18)
        colour = paint_rgb(0xcaa452);
    double rise = paint_ramp(cube.edge, 0, 0.8);
    return paint_solid(paint_lighten(colour, 0.1 * cube.pick - 0.2 + 0.17 * rise), 0.15 * rise);
}
