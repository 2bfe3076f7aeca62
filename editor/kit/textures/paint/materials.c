#include "editor/kit/textures/paint/materials.h"

Paint material_mortared(const Spot *spot, Paint face, double edge, double joint) {
    double rise = paint_ramp(edge, joint * 0.5, joint + 1);
    Vec3 mortar = paint_lighten(spot->accent, 0.07 * paint_grit(spot));
    return paint_solid(paint_mix(mortar, face.colour, paint_ramp(edge, joint * 0.6, joint * 1.2)),
                       rise * face.height);
}

Paint material_stone(const Spot *spot, double pick, double variety) {
    int seed = (int)(pick * 9999);
    double wear = noise_fractal(spot->uv, 8, 10, 4, seed);
    double warmth = (noise_hash(seed, 0, 1) - 0.5) * variety * 0.22;
    Vec3 colour = {spot->tint.x * (1 + warmth), spot->tint.y, spot->tint.z * (1 - warmth)};
    double lightness = (pick - 0.5) * variety + 0.06 * wear + 0.025 * paint_grit(spot);
    return paint_solid(paint_lighten(colour, lightness), 1.1 + 0.4 * wear);
}

Vec3 material_veined(Vec2 uv, Vec3 ground, Vec3 vein, int seed) {
    double drift = noise_fractal(uv, 3, 3, 5, seed);
    double bold = fabs(paint_repeat(2 * uv.x + uv.y + 0.55 * drift, 1));
    double fine = fabs(noise_fractal(uv, 4, 4, 4, seed + 1));
    double strength = 0.6 + 0.5 * noise_fractal(uv, 4, 4, 1, seed + 2);
    double share = 0.5 * paint_ramp(bold, 0.05, 0) + 0.25 * paint_ramp(bold, 0.35, 0) +
                   0.3 * paint_ramp(fine, 0.05, 0);
    return paint_mix(ground, vein, share * strength);
}

Vec3 material_grain(Vec2 uv, Vec3 tint, double pick) {
    int seed = (int)(pick * 9999);
    double rings = paint_repeat(uv.y * 14 + 2.2 * noise_fractal(uv, 2, 7, 2, seed), 1);
    double fibre = noise_fractal(uv, 4, 64, 2, seed + 1);
    double dark = 0.11 * paint_ramp(fabs(rings), 0.25, 0) + 0.07 * fibre + (0.5 - pick) * 0.24;
    return (Vec3){tint.x * (1.03 - dark), tint.y * (1.03 - dark * 1.15),
                  tint.z * (1.03 - dark * 1.3)};
}

Paint material_board(Vec3 colour, double edge) {
    double rise = paint_ramp(edge, 0, 0.9);
    return paint_solid(paint_lighten(colour, 0.4 * (rise - 1)), 0.45 * rise);
}

double material_panel_height(double inset) {
    return 2 - 2.4 * paint_ramp(inset, 0, 2) + 1.6 * paint_ramp(inset, 3, 7);
}

Vec3 material_brushed(const Spot *spot, Vec3 tint) {
    double brush = noise_fractal(spot->uv, 2, 48, 2, 47),
           sheen = noise_fractal(spot->uv, 3, 3, 3, 48);
    return paint_lighten(tint, 0.025 * brush + 0.04 * sheen);
}

double material_rivet(double across, double down, double radius) {
    return paint_bead(hypot(across, down), 0, radius);
}
