/* A sector's face seen head-on from inside. Face coordinates run right and up. On a wall they are
 * the distance from its left end and the height; on a level floor they are the plan's. */
#pragma once

#include "editor/edit/geometry/faces.h"
#include "formats/map/opening.h"

/* Lasts until the sector is next changed. */
typedef struct FaceFrame {
    const Sector *sector; /* NULL if there is no such face */
    int face;
    Transform to_world, from_world;
} FaceFrame;

FaceFrame face_frame_of_face(const Sector *sector, FaceName name);
FaceFrame face_frame_of_end(const Map *map, const PortalEnd *end);
FaceFrame face_frame_of_opening(const Opening *opening);

static inline FaceName face_frame_name(const FaceFrame *frame) {
    return shape_face_name(&frame->sector->shape, frame->face);
}
static inline bool face_frame_is_wall(const FaceFrame *frame) {
    return face_frame_name(frame).part == FACE_WALL;
}
static inline Vec2 face_frame_from_world(const FaceFrame *frame, Vec3 point) {
    return vec3_to_plan(transform_point(&frame->from_world, point));
}
static inline Vec3 face_frame_to_world(const FaceFrame *frame, Vec2 point) {
    return transform_point(&frame->to_world, vec3_from_plan(point, 0));
}

/* The point of a floor or a ceiling that is over a point of the plan; on a wall, the nearest point
 * at the floor's height. */
Vec2 face_frame_from_plan(const FaceFrame *frame, Vec2 point);

/* On a wall, the height of the floor or the ceiling so far from its left end. */
double face_frame_level(const FaceFrame *frame, FacePart part, double across);

/* The caller clears these. The face's is empty if the sector is faulty or the face is cut away. */
Outline face_frame_outline_of(const FaceFrame *frame, const Polygon *polygon);
Outline face_frame_face_outline(const FaceFrame *frame);
Box2 face_frame_bounds(const FaceFrame *frame);

/* An end that is anchored at this point. It owns its sector's id. */
PortalEnd face_frame_end_new(const FaceFrame *frame, Vec2 anchor);

static inline void outline_clear(Outline *outline) {
    g_free(outline->items);
    *outline = (Outline){0};
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outline, outline_clear)

static inline Vec2 box2_size(Box2 box) {
    return vec2_subtract(box.high, box.low);
}
static inline Vec2 box2_middle(Box2 box) {
    return vec2_between(box.low, box.high, 0.5);
}
/* The middle of its lower side. */
static inline Vec2 box2_foot(Box2 box) {
    return (Vec2){box2_middle(box).x, box.low.y};
}
static inline Box2 box2_on_foot(Vec2 foot, Vec2 size) {
    return (Box2){{foot.x - size.x / 2, foot.y}, {foot.x + size.x / 2, foot.y + size.y}};
}

/* The box shrunk if need be, and then moved, so that it lies within `bounds`. */
Box2 box2_fit_into(Box2 box, Box2 bounds);
