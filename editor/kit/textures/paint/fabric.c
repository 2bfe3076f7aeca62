/* Cloth and wallpaper. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

/* Whether a point is in a pointed leaf that grows from `root`, `degrees` from straight up. */
static bool in_leaf(Vec2 at, Vec2 root, double degrees, double length, double width) {
    Vec2 axis = vec2_from_degrees(degrees - 90), offset = vec2_subtract(at, root);
    double along = vec2_dot(offset, axis) / length;
    double curl = degrees == 0 || degrees == 180 ? 0 : 2.5 * along * along;
    return along > 0 && along < 1 &&
           fabs(vec2_cross(axis, offset) - curl) < width * 4 * along * along * (1 - along) * 1.7;
}

static bool in_palmette(Vec2 from_hub) {
    Vec2 at = {fabs(from_hub.x), from_hub.y}, root = {0, 5};
    return in_leaf(at, root, 0, 23, 2.8) || in_leaf(at, root, 24, 18, 2) ||
           in_leaf(at, root, 56, 14, 2) || in_leaf(at, root, 104, 10, 1.7) ||
           in_leaf(at, root, 180, 13, 2.2) || vec2_distance(at, root) < 2;
}

/* Palmettes in a net of ogees, dropped by half from one column to the next. */
Paint paint_damask(const Spot *spot) {
    Vec2 at = {paint_repeat(spot->at.x, 64), paint_repeat(spot->at.y, 64)};
    double net = fabs(at.x) - 16 - 14 * cos(at.y * G_PI / 32);
    Vec2 dropped = {paint_repeat(at.x + 32, 64), paint_repeat(at.y + 32, 64)};
    bool inked = fabs(net) < 1 || in_palmette(net < 0 ? at : dropped);
    double silk = 0.03 * noise_fractal(spot->uv, 64, 4, 1, 30) + 0.015 * paint_grit(spot);
    return paint_solid(paint_lighten(inked ? spot->accent : spot->tint, silk), inked ? 0.12 : 0);
}

Paint paint_stripes(const Spot *spot) {
    double x = fabs(paint_repeat(spot->at.x, 32));
    bool sprig = fabs(x - 16) * 1.6 + fabs(paint_repeat(spot->at.y, 16)) < 3;
    double share = x < 6 || (x > 8 && x < 9) || sprig ? 1 : 0;
    double paper = 0.012 * (noise_fractal(spot->uv, 32, 4, 2, 31) + paint_grit(spot));
    return paint_solid(paint_lighten(paint_mix(spot->tint, spot->accent, share), paper), 0);
}

static Vec3 rug_border(const Spot *spot, Vec2 at, double edge) {
    Vec3 gold = paint_rgb(0xc4a060);
    if (edge < 2)
        return paint_lighten(spot->tint, -0.25);
    if (edge < 4 || edge > 15)
        return (int)(at.x + at.y) % 4 == 0 ? spot->tint : gold;
    double flower = fabs(paint_repeat(MIN(at.x, at.y) - 4, 12)) + fabs(edge - 9.5);
    return flower < 1.8 ? spot->tint : flower < 4.2 ? gold : spot->accent;
}

/* A whole rug, with a border and a medallion, knotted texel by texel. */
Paint paint_carpet(const Spot *spot) {
    Vec2 at = {fabs(floor(spot->at.x) - 63.5), fabs(floor(spot->at.y) - 63.5)};
    Vec3 gold = paint_rgb(0xc4a060), colour = spot->tint;
    double edge = 64 - MAX(at.x, at.y);
    double star = MIN(at.x + at.y, 1.42 * MAX(at.x, at.y));
    double sprig = fabs(paint_repeat(at.x, 8)) + fabs(paint_repeat(at.y, 8));
    if (edge < 17) {
        colour = rug_border(spot, at, edge);
    } else if (star < 31 || at.x + at.y > 76) {
        const Vec3 rings[] = {gold, spot->tint, gold, spot->accent, spot->accent, spot->accent};
        bool rim = star < 31 ? star > 29 : at.x + at.y < 78;
        colour = rim || (star > 13 && sprig < 2) ? gold : rings[MIN((int)(star / 4), 5)];
    } else if (sprig < 2 || sprig > 6.5) {
        colour = paint_mix(spot->tint, sprig < 2 ? gold : spot->accent, 0.55);
    }
    double pile = 0.06 * paint_grit(spot) + 0.05 * noise_fractal(spot->uv, 2, 12, 2, 32);
    return paint_solid(paint_lighten(colour, pile), 0);
}

Paint paint_linen(const Spot *spot) {
    double weave = noise_fractal(spot->uv, 64, 6, 1, 33) + noise_fractal(spot->uv, 6, 64, 1, 34);
    return paint_solid(paint_lighten(spot->tint, 0.05 * weave + 0.035 * paint_grit(spot)),
                       0.7 * noise_fractal(spot->uv, 3, 4, 2, 35));
}

/* Sprays of three leaves and a flower, dropped by half from one row to the next. */
Paint paint_sprigs(const Spot *spot) {
    Block cell = paint_bond(spot, 4, 4, 0.5);
    Vec2 at = {cell.number / 4 % 2 == 0 ? cell.from_hub.x : -cell.from_hub.x, cell.from_hub.y};
    Vec2 root = {-1, 8}, bloom = {at.x - 1.5, at.y + 4};
    double radius = vec2_length(bloom), petals = fabs(cos(2.5 * atan2(bloom.y, bloom.x)));
    Vec3 colour = spot->tint;
    if (radius < 2.6 + 1.8 * petals)
        colour = radius < 1.2 ? paint_rgb(0xd8b060) : spot->accent;
    else if (in_leaf(at, root, 0, 10, 0.8) || in_leaf(at, root, 42, 9, 1.5) ||
             in_leaf(at, root, -62, 9, 1.5))
        colour = paint_rgb(0x8a9c70);
    return paint_solid(paint_lighten(colour, 0.008 * paint_grit(spot)), 0);
}

/* Fitted carpet. */
Paint paint_pile(const Spot *spot) {
    double tufts = noise_fractal(spot->uv, 64, 64, 1, 36),
           trodden = noise_fractal(spot->uv, 5, 5, 3, 37);
    return paint_solid(
        paint_lighten(spot->tint, 0.06 * tufts + 0.025 * trodden + 0.03 * paint_grit(spot)), 0);
}

/* Drawn in to buttons, in diamonds. */
Paint paint_leather(const Spot *spot) {
    double rising = fabs(paint_repeat(spot->at.x + spot->at.y, 32)),
           falling = fabs(paint_repeat(spot->at.x - spot->at.y, 32));
    double swell = sqrt(sin(rising * G_PI / 32) * sin(falling * G_PI / 32));
    double button = material_rivet(rising, falling, 2.6);
    return paint_solid(paint_lighten(spot->tint, 0.22 * swell - 0.16 + 0.02 * paint_grit(spot)),
                       2.2 * swell + 1.5 * button);
}

static Vec3 tartan_thread(const Spot *spot, double place) {
    double from_middle = fabs(paint_repeat(place, 32));
    if (from_middle < 0.6)
        return paint_rgb(0xd8b060);
    return from_middle < 7 || fabs(from_middle - 10) < 1 ? spot->accent : spot->tint;
}

Paint paint_tartan(const Spot *spot) {
    double twill = (int)(floor(spot->at.x) + floor(spot->at.y)) % 4 < 2 ? 0.4 : 0.6;
    return paint_solid(paint_mix(tartan_thread(spot, spot->at.x + 0.5),
                                 tartan_thread(spot, spot->at.y + 0.5), twill),
                       0);
}

Paint paint_gingham(const Spot *spot) {
    double dyed =
        0.5 * (paint_repeat(spot->at.x, 16) > 0) + 0.5 * (paint_repeat(spot->at.y, 16) > 0);
    return paint_solid(
        paint_lighten(paint_mix(spot->tint, spot->accent, dyed), 0.02 * paint_grit(spot)), 0);
}

Paint paint_curtain(const Spot *spot) {
    double phase = 2 * G_PI * (spot->uv.x * 5 + 0.45 * noise_fractal(spot->uv, 5, 1, 1, 38));
    return paint_solid(
        paint_lighten(spot->tint, 0.14 * sin(phase) - 0.08 + 0.015 * paint_grit(spot)),
        1.2 * sin(phase));
}
