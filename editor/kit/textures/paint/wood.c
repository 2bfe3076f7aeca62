/* Floors and joinery. */
#include "editor/kit/textures/paint/painters.h"

/* The grain runs along x. */
static Vec3 grain(Vec2 uv, Vec3 tint, double pick) {
    int seed = (int)(pick * 9999);
    double rings = paint_repeat(uv.y * 14 + 2.2 * noise_fractal(uv, 2, 7, 2, seed), 1);
    double fibre = noise_fractal(uv, 4, 64, 2, seed + 1);
    double dark = 0.11 * paint_ramp(fabs(rings), 0.25, 0) + 0.07 * fibre + (0.5 - pick) * 0.24;
    return (Vec3){tint.x * (1.03 - dark), tint.y * (1.03 - dark * 1.15),
                  tint.z * (1.03 - dark * 1.3)};
}

static Vec2 swapped(Vec2 uv) {
    return (Vec2){uv.y, uv.x};
}

static Paint board(Vec3 colour, double edge) {
    double rise = paint_ramp(edge, 0, 0.9);
    return paint_solid(paint_lighten(colour, 0.4 * (rise - 1)), 0.45 * rise);
}

Paint paint_timber(const Spot *spot) {
    return paint_solid(grain(spot->uv, spot->tint, 0.5), 0);
}

Paint paint_floorboards(const Spot *spot) {
    Block plank = paint_bond(spot, 1, 12, 5.0 / 12);
    Vec3 colour = grain(spot->uv, spot->tint, plank.pick);
    double nail = hypot(fabs(plank.from_hub.x) - 61, fabs(plank.from_hub.y) - 2.5);
    return board(paint_lighten(colour, nail < 0.7 ? -0.4 : 0), plank.edge);
}

/* Herringbone, of blocks four cells long. */
Paint paint_parquet(const Spot *spot) {
    int column = (int)(spot->at.x / 8), row = (int)(spot->at.y / 8);
    int place = (column - row + 16) % 8;
    bool level = place < 4;
    int left = level ? column - place : column, top = level ? row : row - (7 - place);
    Box2 block = {{left * 8, top * 8}, {left * 8 + (level ? 32 : 8), top * 8 + (level ? 8 : 32)}};
    double pick = noise_hash((left + 16) % 16, (top + 16) % 16, 20);
    Vec3 colour = grain(level ? spot->uv : swapped(spot->uv), spot->tint, pick);
    return board(paint_lighten(colour, level ? 0.04 : -0.04), paint_inset(spot->at, block) + 0.1);
}

/* The height of a raised and fielded panel, that far in from its frame. */
static double panel_height(double inset) {
    return 2 - 2.4 * paint_ramp(inset, 0, 2) + 1.6 * paint_ramp(inset, 3, 7);
}

static double dado_inset(const Spot *spot) {
    Vec2 at = {paint_repeat(spot->at.x, spot->size.x / 3), spot->at.y};
    return paint_inset(at, (Box2){{-17, 12}, {17, 48}});
}

/* A rail, a row of panels and a skirting board. */
static double dado_height(const Spot *spot) {
    double y = spot->at.y;
    return panel_height(dado_inset(spot)) + 2.5 * paint_bead(y, 3.2, 3.2) +
           1.8 * paint_ramp(y, 52.5, 55.5) - 3 * paint_ramp(y, 62, 64);
}

Paint paint_panelling(const Spot *spot) {
    bool upright = spot->at.y > 12 && spot->at.y < 48;
    Vec3 colour = grain(upright ? swapped(spot->uv) : spot->uv, spot->tint,
                        dado_inset(spot) > 0 ? 0.75 : 0.4);
    return paint_solid(colour, dado_height(spot));
}

Paint paint_wainscot(const Spot *spot) {
    double brush = noise_fractal(spot->uv, 48, 2, 2, 21);
    return paint_solid(paint_lighten(spot->tint, 0.012 * brush), 0.55 * dado_height(spot));
}

Paint paint_shutter(const Spot *spot) {
    Vec2 folded = {spot->at.x, fabs(spot->at.y - spot->size.y / 2)};
    bool louvred =
        paint_inset(folded, (Box2){{4, 2}, {spot->size.x - 4, spot->size.y / 2 - 4}}) > 0;
    double slat = fmod(spot->at.y, 5) / 5;
    return louvred ? paint_solid(paint_lighten(spot->tint, 0.4 * slat - 0.35), 1.5 * slat)
                   : paint_solid(spot->tint, 2);
}

Paint paint_door(const Spot *spot) {
    Vec2 at = {fabs(spot->at.x - 32), spot->at.y};
    double inset =
        MAX(paint_inset(at, (Box2){{3, 9}, {24, 66}}), paint_inset(at, (Box2){{3, 80}, {24, 116}}));
    double knob = paint_bead(vec2_distance(spot->at, (Vec2){57, 73}), 0, 2.8);
    if (knob > 0) {
        return paint_solid(spot->accent, 2 + 3 * knob);
    }
    double edge = paint_inset(spot->at, (Box2){{0, 0}, spot->size});
    Paint paint = board(grain(swapped(spot->uv), spot->tint, inset > 0 ? 0.75 : 0.4), edge);
    paint.height += panel_height(inset);
    return paint;
}

/* The spine that is `x` texels along a shelf. */
static Block find_book(double x, int shelf) {
    double left = 4;
    for (int number = shelf * 100;; number++) {
        double width = 3 + floor(3.5 * noise_hash(number, 0, 22));
        if (x < left + width) {
            return (Block){number, noise_hash(number, 0, 23), width / 2, {x - left - width / 2, 0}};
        }
        left += width;
    }
}

Paint paint_books(const Spot *spot) {
    static const Colour bindings[] = {0x7c2a26, 0x2f5443, 0x2e4466, 0x8a5c30,
                                      0xc2ac80, 0x56301f, 0x7c2a26};
    double above_shelf = 28 - fmod(spot->at.y, 32);
    if (above_shelf < 0 || spot->at.x < 4) {
        return paint_solid(grain(spot->at.x < 4 ? swapped(spot->uv) : spot->uv, spot->tint, 0.6),
                           4);
    }
    Block book = find_book(spot->at.x, (int)(spot->at.y / 32));
    double tall = 17 + floor(9 * book.pick);
    if (above_shelf > tall) {
        return paint_solid(paint_lighten(spot->tint, -0.68), 0);
    }
    Vec3 colour = paint_rgb(bindings[(int)(noise_hash(book.number / 2, 0, 24) * 7)]);
    bool tooled = fabs(above_shelf - 3.5) < 0.5 || fabs(fabs(above_shelf - tall + 5) - 2.5) < 0.5;
    colour =
        paint_mix(paint_lighten(colour, 0.3 * book.pick - 0.1), spot->accent, tooled ? 0.6 : 0);
    return paint_solid(colour, 1 + 1.6 * paint_bead(book.from_hub.x, 0, book.edge));
}

Paint paint_lattice(const Spot *spot) {
    double rising = fabs(paint_repeat(spot->at.x + spot->at.y, 32));
    double falling = fabs(paint_repeat(spot->at.x - spot->at.y, 32));
    if (MIN(rising, falling) > 4) {
        return PAINT_CLEAR;
    }
    Vec3 colour = paint_lighten(spot->tint, 0.05 * noise_fractal(spot->uv, 8, 8, 3, 25));
    return rising <= 4 ? paint_solid(colour, 2) : paint_solid(paint_lighten(colour, -0.12), 1);
}

/* One casement, of two panes by three. */
Paint paint_glazing(const Spot *spot) {
    double frame = paint_inset(spot->at, (Box2){{0, 0}, spot->size});
    double bar = paint_bond(spot, 2, 3, 0).edge;
    if (frame > 5 && bar > 1) {
        return PAINT_CLEAR;
    }
    return paint_solid(spot->tint, frame > 5 ? 0.6 : 0.6 + paint_bead(frame, 2, 2));
}
