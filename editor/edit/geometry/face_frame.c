#include "editor/edit/geometry/face_frame.h"

#include "editor/edit/geometry/wall.h"
#include "formats/map/space.h"

FaceFrame face_frame_of_face(const Sector *sector, FaceName name) {
    int face = sector ? shape_face_number(&sector->shape, name) : -1;
    if (face < 0 || (name.part == FACE_WALL && wall_length((Wall){sector, face}) == 0))
        return (FaceFrame){0};
    Vec2 origin = {name.part == FACE_WALL ? wall_length((Wall){sector, face}) : 0, 0};
    Transform to_world = shape_face_frame(&sector->shape, face, &origin);
    return (FaceFrame){sector, face, to_world, transform_invert(&to_world)};
}

FaceFrame face_frame_of_end(const Map *map, const PortalEnd *end) {
    return face_frame_of_face(map_sector(map, end->sector), end->face);
}

FaceFrame face_frame_of_opening(const Opening *opening) {
    const Sector *sector = opening->cell->sector;
    return face_frame_of_face(sector, shape_face_name(&sector->shape, opening->face));
}

double face_frame_level(const FaceFrame *frame, FacePart part, double across) {
    Vec2 place = vec3_to_plan(face_frame_to_world(frame, (Vec2){across, 0}));
    return part == FACE_FLOOR ? shape_floor_height(&frame->sector->shape, place)
                              : shape_ceiling_height(&frame->sector->shape, place);
}

Vec2 face_frame_from_plan(const FaceFrame *frame, Vec2 point) {
    if (face_frame_is_wall(frame)) {
        double across = face_frame_from_world(frame, vec3_from_plan(point, 0)).x;
        return (Vec2){across, face_frame_level(frame, FACE_FLOOR, across)};
    }
    return face_frame_from_world(
        frame, shape_face_frame(&frame->sector->shape, frame->face, &point).origin);
}

Outline face_frame_outline_of(const FaceFrame *frame, const Polygon *polygon) {
    Outline outline = {g_new(Vec2, polygon->count), polygon->count};
    for (int i = 0; i < polygon->count; i++)
        outline.items[i] = face_frame_from_world(frame, polygon->points[i]);
    return outline;
}

Outline face_frame_face_outline(const FaceFrame *frame) {
    g_autoptr(Solid) solid = solid_new(&frame->sector->shape, NULL, NULL);
    return solid ? face_frame_outline_of(frame, &solid->faces[frame->face].polygon) : (Outline){0};
}

Box2 face_frame_bounds(const FaceFrame *frame) {
    g_auto(Outline) outline = face_frame_face_outline(frame);
    return outline_bounds(&outline);
}

PortalEnd face_frame_end_new(const FaceFrame *frame, Vec2 anchor) {
    return (PortalEnd){
        .sector = g_strdup(frame->sector->record.id),
        .face = face_frame_name(frame),
        .has_anchor = true,
        .anchor = face_frame_is_wall(frame)
                      ? (Vec2){wall_length((Wall){frame->sector, frame->face}) - anchor.x, anchor.y}
                      : vec3_to_plan(face_frame_to_world(frame, anchor))};
}

Box2 box2_fit_into(Box2 box, Box2 bounds) {
    Vec2 size = {fmin(box2_size(box).x, box2_size(bounds).x),
                 fmin(box2_size(box).y, box2_size(bounds).y)};
    Vec2 low = vec2_subtract(box2_middle(box), vec2_scale(size, 0.5));
    low = (Vec2){CLAMP(low.x, bounds.low.x, bounds.high.x - size.x),
                 CLAMP(low.y, bounds.low.y, bounds.high.y - size.y)};
    return (Box2){low, vec2_add(low, size)};
}
