/* Switches, in pairs for off and on. */
#include "editor/kit/textures/paint/materials.h"
#include "editor/kit/textures/paint/painters.h"

/* A plate with a screw in each corner. */
static Paint plate(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double screw = material_rivet(fabs(at.x) - spot->size.x / 2 + 4.5,
                                  fabs(at.y) - spot->size.y / 2 + 4.5, 1.6);
    Paint paint = material_board(paint_lighten(material_brushed(spot, spot->tint), -0.25 * screw),
                                 paint_margin(spot));
    paint.height += 0.3 * paint_ramp(paint_margin(spot), 1, 3) + screw;
    return paint;
}

/* `side` is -1 where the rocker's upper half is pressed, and 1 for the lower. */
static Paint rocker(const Spot *spot, double side) {
    Vec2 at = paint_centred(spot);
    double inset = paint_inset_round((Vec2){at.x, at.y - 4}, (Vec2){7, 12}, 1.5);
    double lamp = paint_inset_round((Vec2){at.x, at.y + 15}, (Vec2){6, 2.5}, 2);
    if (lamp > 0)
        return paint_solid(paint_lighten(spot->accent, 0.2 * lamp - 0.2), 1.5);
    if (inset < 0)
        return plate(spot);
    double raised = MAX(0, -side * (at.y - 4));
    return inset < 1 ? paint_solid(paint_rgb(0x1c1e22), 0.5)
                     : paint_solid(paint_rgb(raised > 0 ? 0xe4e2dc : 0xb0b0ac), 1.5 + 0.2 * raised);
}

Paint paint_switch_off(const Spot *spot) {
    return rocker(spot, 1);
}

Paint paint_switch_on(const Spot *spot) {
    return rocker(spot, -1);
}

/* `side` is -1 where the handle is up, and 1 where it is down. */
static Paint lever(const Spot *spot, double side) {
    Vec2 at = paint_centred(spot);
    double reach = side * at.y,
           grip = paint_inset_round((Vec2){at.x, reach - 13}, (Vec2){9, 3.2}, 3);
    double arm = reach > -2 && reach < 13 ? paint_bead(at.x, 0, 1.8) : 0;
    if (grip > 0)
        return paint_solid(spot->accent, 4 + 2 * paint_bead(grip, 3.2, 3.2));
    if (arm > 0)
        return paint_solid(paint_rgb(0xb4b8bc), 2 + 1.5 * arm);
    return paint_inset_round(at, (Vec2){3.5, 16}, 3) > 0 ? paint_solid(paint_rgb(0x141416), 0)
                                                         : plate(spot);
}

Paint paint_lever_up(const Spot *spot) {
    return lever(spot, -1);
}

Paint paint_lever_down(const Spot *spot) {
    return lever(spot, 1);
}

Paint paint_button(const Spot *spot) {
    Vec2 at = paint_centred(spot);
    double radius = vec2_length(at), dome = paint_bead(radius, 0, 8);
    if (dome > 0) {
        double glint = paint_ramp(hypot(at.x + 2.5, at.y + 3), 3.5, 0);
        return paint_solid(paint_mix(spot->accent, paint_rgb(0xffffff), 0.6 * glint), 2 + 3 * dome);
    }
    return radius < 11 ? paint_solid(paint_rgb(0x2a2c30), 1.5 + paint_bead(radius, 9.5, 1.6))
                       : plate(spot);
}
