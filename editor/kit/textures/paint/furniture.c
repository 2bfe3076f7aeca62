/* The fronts of furniture. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

/* The spine that is `x` texels along a shelf. */
static Block find_book(double x, int shelf) {
    double left = 4;
    for (int number = shelf * 100;; number++) {
        double width = 3 + floor(3.5 * noise_hash(number, 0, 22));
        if (x < left + width)
            return (Block){number, noise_hash(number, 0, 23), width / 2, {x - left - width / 2, 0}};
        left += width;
    }
}

Paint paint_books(const Spot *spot) {
    static const Colour bindings[] = {0x7c2a26, 0x2f5443, 0x2e4466, 0x8a5c30,
                                      0xc2ac80, 0x56301f, 0x7c2a26};
    double above_shelf = 28 - fmod(spot->at.y, 32);
    if (above_shelf < 0 || spot->at.x < 4) {
        return paint_solid(
            material_grain(spot->at.x < 4 ? paint_transpose(spot->uv) : spot->uv, spot->tint, 0.6),
            4);
    }
    Block book = find_book(spot->at.x, (int)(spot->at.y / 32));
    double tall = 17 + floor(9 * book.pick);
    if (above_shelf > tall)
        return paint_solid(paint_lighten(spot->tint, -0.68), 0);
    Vec3 colour = paint_rgb(bindings[(int)(noise_hash(book.number / 2, 0, 24) * 7)]);
    bool tooled = fabs(above_shelf - 3.5) < 0.5 || fabs(fabs(above_shelf - tall + 5) - 2.5) < 0.5;
    colour =
        paint_mix(paint_lighten(colour, 0.3 * book.pick - 0.1), spot->accent, tooled ? 0.6 : 0);
    return paint_solid(colour, 1 + 1.6 * paint_bead(book.from_hub.x, 0, book.edge));
}

static Paint cabinet_front(const Spot *spot, Vec3 colour, double relief, double handle) {
    if (handle > 0)
        return paint_solid(spot->accent, 2 * relief + 2 * handle);
    Paint paint = material_board(colour, paint_margin(spot) * 0.6);
    paint.height += relief * material_panel_height(paint_margin(spot) - spot->size.y / 10 - 1);
    return paint;
}

static double drawer_handle(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    return material_rivet(MAX(fabs(at.x) - 8, 0), at.y, 1.7);
}

static double cupboard_handle(const Spot *spot) {
    return material_rivet(spot->at.x - spot->size.x + 4.5, MAX(fabs(paint_centred(spot).y) - 4, 0),
                          1.6);
}

Paint paint_drawer(const Spot *spot) {
    Vec3 oak = material_grain((Vec2){spot->uv.x / 2, spot->uv.y / 4}, spot->tint, 0.5);
    return cabinet_front(spot, oak, 0.6, drawer_handle(spot));
}

Paint paint_painted_drawer(const Spot *spot) {
    return cabinet_front(spot, spot->tint, 0.3, drawer_handle(spot));
}

Paint paint_cupboard(const Spot *spot) {
    Vec3 oak = material_grain(vec2_scale(paint_transpose(spot->uv), 0.5), spot->tint, 0.5);
    return cabinet_front(spot, oak, 0.9, cupboard_handle(spot));
}

Paint paint_painted_cupboard(const Spot *spot) {
    return cabinet_front(spot, spot->tint, 0.4, cupboard_handle(spot));
}

/* Knobs, a bar and a dark window. */
Paint paint_oven(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double knob = fabs(at.x) < 25 ? material_rivet(paint_repeat(at.x, 10), at.y + 25, 3) : 0;
    double bar = material_rivet(MAX(fabs(at.x) - 22, 0), at.y + 12, 1.8);
    if (knob > 0 || paint_inset_round((Vec2){at.x, at.y - 9}, (Vec2){24, 15}, 3) > 0) {
        return paint_solid(paint_lighten(spot->accent, 0.7 * paint_ramp(fabs(at.x + at.y), 9, 4)),
                           2 * knob);
    }
    Paint paint = material_board(paint_lighten(material_brushed(spot, spot->tint), 0.2 * bar),
                                 MIN(paint_margin(spot), fabs(at.y + 18)));
    paint.height += 3 * bar;
    return paint;
}

Paint paint_hob(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double radius = hypot(fabs(at.x) - 14.5, fabs(at.y) - 14.5),
           size = at.x * at.y > 0 ? 11.5 : 8.5;
    bool ring = fabs(radius - size) < 0.7 || fabs(radius - size / 2) < 0.5;
    return material_board(ring || paint_margin(spot) < 1.5
                              ? spot->tint
                              : paint_lighten(spot->accent, radius < size ? 0.35 : 0),
                          paint_margin(spot));
}

/* One octave, from above. */
Paint paint_piano_keys(const Spot *spot) {
    int gap = (int)(spot->at.x / 8 + 0.5) % 7;
    double from_gap = fabs(paint_repeat(spot->at.x, 8));
    if (gap != 0 && gap != 3 && from_gap < 2.2 && spot->at.y < 20)
        return paint_solid(spot->accent, 1.2);
    return material_board(spot->tint, from_gap * 0.9);
}

/* A dial at ten past ten, in a dark case. */
Paint paint_clock(const Spot *spot) {
    Vec2 at = paint_centred(spot), hub = {0, 0};
    double radius = vec2_length(at);
    if (radius > 26) {
        double bezel = paint_bead(radius, 28, 2.2);
        return paint_solid(bezel > 0 ? spot->accent : paint_rgb(0x4a2e1c), 2 * bezel);
    }
    double hour = fabs(paint_repeat(atan2(at.y, at.x), G_PI / 6)) * radius;
    bool inked = (radius > 19 && radius < 24 && hour < 0.9) || radius < 2 ||
                 vec2_distance(at, vec2_nearest_on_segment(at, hub, (Vec2){16, -9})) < 0.8 ||
                 vec2_distance(at, vec2_nearest_on_segment(at, hub, (Vec2){-10, -7})) < 1.2;
    return paint_solid(inked ? paint_rgb(0x202024) : spot->tint, 0);
}

/* A carved frame with nothing in it. */
Paint paint_frame(const Spot *spot) {
    double edge = paint_inset(spot->at, (Box2){{0, 0}, spot->size});
    Vec2 corner = {MIN(spot->at.x, spot->size.x - spot->at.x),
                   MIN(spot->at.y, spot->size.y - spot->at.y)};
    double shell = paint_bead(vec2_distance(corner, (Vec2){7, 7}), 0, 7) *
                   (1 + 0.25 * cos(8 * atan2(corner.y - 7, corner.x - 7)));
    if (edge > 9 && shell == 0)
        return PAINT_CLEAR;
    double along = paint_repeat(corner.x < corner.y ? corner.y : corner.x, 4);
    double height = 2.2 * paint_bead(edge, 2, 2.2) +
                    1.6 * paint_bead(hypot(along, edge - 5.8), 0, 1.7) + paint_bead(edge, 8.2, 0.9);
    Paint gilt = paint_gilt(spot);
    return paint_solid(gilt.colour, MAX(height, 3.5 * shell));
}

/* A low sun over two hills, in flat colours and a thin black frame. */
Paint paint_abstract(const Spot *spot) {
    double margin = paint_margin(spot), x = spot->uv.x, y = spot->uv.y;
    if (margin < 12) {
        return margin < 3 ? paint_solid(paint_rgb(0x242426), 2)
                          : paint_solid(paint_rgb(0xf0eee8), 0);
    }
    Vec3 colour = paint_rgb(0xe4d4b4);
    if (y > 0.74 - 0.1 * sin(x * 5 + 3.6))
        colour = spot->tint;
    else if (y > 0.58 - 0.09 * sin(x * 5))
        colour = spot->accent;
    else if (vec2_distance(spot->at, (Vec2){58, 46}) < 18)
        colour = paint_rgb(0xd8a038);
    return paint_solid(paint_lighten(colour, 0.02 * paint_grit(spot)), 0);
}
