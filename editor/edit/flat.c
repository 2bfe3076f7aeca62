#include "editor/edit/flat.h"

#include "editor/edit/wall.h"

Flat flat_of_face(const Sector *sector, FaceName name) {
    int face = sector ? shape_face_number(&sector->shape, name) : -1;
    if (face < 0 || (name.part == FACE_WALL && wall_length((Wall){sector, face}) == 0)) {
        return (Flat){0};
    }
    Vec2 origin = {name.part == FACE_WALL ? wall_length((Wall){sector, face}) : 0, 0};
    Transform to_world = shape_face_frame(&sector->shape, face, &origin);
    return (Flat){sector, face, to_world, transform_invert(&to_world)};
}

Flat flat_of_end(const Map *map, const PortalEnd *end) {
    return flat_of_face(map_sector(map, end->sector), end->face);
}

double flat_level(const Flat *flat, FacePart part, double across) {
    Vec2 place = vec3_to_plan(flat_to_world(flat, (Vec2){across, 0}));
    return part == FACE_FLOOR ? shape_floor_height(&flat->sector->shape, place)
                              : shape_ceiling_height(&flat->sector->shape, place);
}

Vec2 flat_from_plan(const Flat *flat, Vec2 point) {
    if (flat_is_wall(flat)) {
        double across = flat_point(flat, vec3_from_plan(point, 0)).x;
        return (Vec2){across, flat_level(flat, FACE_FLOOR, across)};
    }
    return flat_point(flat, shape_face_frame(&flat->sector->shape, flat->face, &point).origin);
}

Outline flat_outline_of(const Flat *flat, const Polygon *polygon) {
    Outline outline = {g_new(Vec2, polygon->count), polygon->count};
    for (int i = 0; i < polygon->count; i++) {
        outline.items[i] = flat_point(flat, polygon->points[i]);
    }
    return outline;
}

Outline flat_face_outline(const Flat *flat) {
    g_autoptr(Solid) solid = solid_new(&flat->sector->shape, NULL, NULL);
    return solid ? flat_outline_of(flat, &solid->faces[flat->face].polygon) : (Outline){0};
}

Box2 flat_bounds(const Flat *flat) {
    g_auto(Outline) outline = flat_face_outline(flat);
    return outline_bounds(&outline);
}

PortalEnd flat_end_new(const Flat *flat, Vec2 anchor) {
    return (PortalEnd){
        .sector = g_strdup(flat->sector->record.id),
        .face = flat_name(flat),
        .has_anchor = true,
        .anchor = flat_is_wall(flat)
                      ? (Vec2){wall_length((Wall){flat->sector, flat->face}) - anchor.x, anchor.y}
                      : vec3_to_plan(flat_to_world(flat, anchor))};
}

Box2 box2_fit_into(Box2 box, Box2 bounds) {
    Vec2 size = {fmin(box2_size(box).x, box2_size(bounds).x),
                 fmin(box2_size(box).y, box2_size(bounds).y)};
    Vec2 low = vec2_subtract(box2_middle(box), vec2_scale(size, 0.5));
    low = (Vec2){CLAMP(low.x, bounds.low.x, bounds.high.x - size.x),
                 CLAMP(low.y, bounds.low.y, bounds.high.y - size.y)};
    return (Box2){low, vec2_add(low, size)};
}
