/* Ceilings of several planes. */
#include "editor/kit/build/kit_private.h"

enum { COFFER_SIDE = 32 };

/* One plane between two (across, z) points. A ceiling's texture is mapped from above, so it is
 * squeezed until the plane shows `length` units of it, starting `along` units in. */
static void add_chord(Shape *shape, const Room *room, Vec2 from, Vec2 to, double along,
                      double length) {
    Surface surface = stock_surface_borrowed(room->style->ceiling);
    double slope = (to.y - from.y) / (to.x - from.x), units = surface.scale.x;
    double squeezed = kit_round(units * (to.x - from.x) / length * 100) / 100;
    double offset = kit_round(along / units - from.x / squeezed);
    if (room->vault.runs_north) {
        surface.scale.x = squeezed;
        surface.offset.x = offset;
        caps_add(&shape->ceiling, (Vec3){from.x, 0, from.y}, (Vec2){slope, 0}, &surface);
    } else {
        surface.scale.y = squeezed;
        surface.offset.y = -offset;
        caps_add(&shape->ceiling, (Vec3){0, from.x, from.y}, (Vec2){0, slope}, &surface);
    }
}

static void raise_barrel(Shape *shape, const Room *room, Vec2 span) {
    double half = (span.y - span.x) / 2, rise = room->vault.rise;
    double radius = (half * half + rise * rise) / (2 * rise), sweep = 4 * atan(rise / half);
    int coffers = (int)lround(radius * sweep / COFFER_SIDE);
    int chords = room->vault.kind == VAULT_GABLE ? 2 : coffers >= 6 ? coffers : ARCH_CHORDS;
    Vec2 from = {span.x, room->box.high.z};
    for (int i = 0; i < chords; i++) {
        double angle = sweep * ((i + 1.0) / chords - 0.5);
        Vec2 to = {span.x + half + radius * sin(angle),
                   room->box.high.z + rise - radius * (1 - cos(angle))};
        double length = chords == coffers ? COFFER_SIDE : vec2_distance(from, to);
        add_chord(shape, room, from, to, i * length, length);
        from = to;
    }
}

/* Two tiers of planes lean in from each wall, up to an eye of open sky. */
static void raise_dome(Shape *shape, const Room *room) {
    static const Vec2 section[] = {{0, 0}, {0.25, 0.6}, {0.7, 1}};
    double radius = (room->box.high.x - room->box.low.x) / 2, rise = room->vault.rise;
    for (int wall = 0; wall < shape->outline.count; wall++) {
        Vec2 corner = shape->outline.items[wall],
             inward = vec3_to_plan(shape_face_plane(shape, wall).normal);
        Surface surface = stock_surface_borrowed(room->style->ceiling);
        surface.turn = kit_round(degrees_from_radians(atan2(inward.y, inward.x)));
        for (int tier = 0; tier < 2; tier++) {
            Vec2 low = {section[tier].x * radius, section[tier].y * rise};
            Vec2 high = {section[tier + 1].x * radius, section[tier + 1].y * rise};
            Vec2 foot = vec2_add(corner, vec2_scale(inward, low.x));
            surface.scale.x = kit_round((high.x - low.x) / 128);
            surface.offset =
                (Vec2){kit_round(-vec2_dot(foot, inward) / surface.scale.x),
                       kit_round(vec2_dot(outline_centre(&shape->outline), vec2_left(inward)) /
                                 surface.scale.y)};
            caps_add(&shape->ceiling, vec3_from_plan(foot, room->box.high.z + low.y),
                     vec2_scale(inward, (high.y - low.y) / (high.x - low.x)), &surface);
        }
    }
    Surface sky = stock_surface_borrowed("sky");
    caps_add(&shape->ceiling, (Vec3){0, 0, room->box.high.z + rise}, (Vec2){0}, &sky);
}

void vault_raise(Shape *shape, const Room *room) {
    const Vault *vault = &room->vault;
    if (vault->kind == VAULT_NONE)
        return;
    caps_empty(&shape->ceiling);
    Vec2 sides = vault->runs_north ? (Vec2){room->box.low.x, room->box.high.x}
                                   : (Vec2){room->box.low.y, room->box.high.y};
    if (vault->kind == VAULT_DOME)
        raise_dome(shape, room);
    else
        raise_barrel(shape, room, vault->span.x < vault->span.y ? vault->span : sides);
}
