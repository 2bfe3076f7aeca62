#include "editor/tools/face_spot.h"

#include "editor/tools/face_box.h"
#include "editor/tools/pick.h"

/* The end of the pointed portal that is seen from its own side. */
static const Opening *find_pointed_opening(const ToolContext *context) {
    const Pointer *pointer = &context->pointer;
    const Passage *passage = space_passage(document_space(context->document), pointer->item.id);
    return passage->back && opening_is_seen_at(passage->back, pointer->point, pointer->ray.origin)
               ? passage->back
               : passage->forward;
}

FaceSpot face_spot_at(const ToolContext *context) {
    const Pointer *pointer = &context->pointer;
    const Pick *hit = &pointer->hit;
    FaceFrame frame = {0};
    Vec3 at = hit->at;
    if (pointer->item.kind == ITEM_PORTAL) {
        const Opening *opening = find_pointed_opening(context);
        frame = face_frame_of_opening(opening);
        /* The rim is as much outside the opening as in it. */
        at = vec3_between(pointer->point, polygon_centre(&opening->polygon), 0.5);
    } else if (hit->record && hit->record->table == TABLE_SECTORS &&
               filter_can_build_on(pointer->filter, document_map(context->document), hit->record)) {
        frame = face_frame_of_face(hit->cell->sector, hit->face);
    }
    if (!frame.sector)
        return (FaceSpot){0};
    Vec2 point = face_frame_from_world(&frame, at);
    return (FaceSpot){g_strdup(frame.sector->record.id), face_frame_name(&frame), point, point,
                      .pixel = pointer->pixel};
}

void face_spot_clear(FaceSpot *spot) {
    g_free(spot->sector);
    *spot = (FaceSpot){0};
}

static FaceFrame frame_of(const FaceSpot *spot, const ToolContext *context) {
    return face_frame_of_face(map_sector(document_map(context->document), spot->sector),
                              spot->face);
}

void face_spot_drag(FaceSpot *spot, const ToolContext *context) {
    FaceFrame frame = frame_of(spot, context);
    if (frame.sector && context->pointer.view && face_box_meet(context, &frame, &spot->end))
        spot->is_dragged |= vec2_distance(context->pointer.pixel, spot->pixel) > WALL_REACH_PIXELS;
}

static bool take_opening(const Cell *cell, const FaceFrame *frame, Vec2 point, FaceTarget *aim) {
    for (int i = 0; i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        g_auto(Outline) outline = face_frame_outline_of(frame, &opening->polygon);
        if (opening->face == frame->face && outline_contains(&outline, point)) {
            aim->area = (PortalArea){*frame, outline_bounds(&outline), .replaced = opening->portal};
            return true;
        }
    }
    return false;
}

bool face_spot_find(const FaceSpot *spot, const ToolContext *context, double pad_size,
                    FaceTarget *aim) {
    FaceFrame frame = frame_of(spot, context);
    const Cell *cell = space_cell(document_space(context->document), spot->sector);
    if (!frame.sector || !cell->solid)
        return false;
    *aim = (FaceTarget){.area = face_box_find_solid(cell, &frame, spot->start)};
    Box2 solid = aim->area.box;
    aim->point = face_box_snap(context, &frame, solid, spot->start);
    if (take_opening(cell, &frame, spot->start, aim))
        return true;
    Box2 drawn = box2_include((Box2){aim->point, aim->point},
                              face_box_snap(context, &frame, solid, spot->end));
    if (spot->is_dragged && box2_size(drawn).x >= 1 && box2_size(drawn).y >= 1) {
        aim->area = (PortalArea){frame, .box = drawn};
    } else if (face_frame_is_wall(&frame)) {
        Wall wall = {frame.sector, frame.face};
        aim->segment = (WallSegment){wall, wall_length(wall) - solid.high.x,
                                     wall_length(wall) - solid.low.x, NULL};
    } else {
        Box2 pad = box2_grow((Box2){aim->point, aim->point}, pad_size / 2);
        aim->area.box = box2_fit_into(pad, solid);
    }
    return true;
}
