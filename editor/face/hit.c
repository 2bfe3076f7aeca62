#include "editor/face/hit.h"

#include "editor/edit/geometry/wall_segment.h"
#include "editor/tools/gizmo.h"
#include "editor/tools/pick.h"

static const Vec2 HANDLES[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1},
                               {0, -1},  {1, 0},  {0, 1}, {-1, 0}};

static FaceViewHit hit_of_opening(const FaceFrame *frame, const Opening *opening) {
    g_auto(Outline) outline = face_frame_outline_of(frame, &opening->polygon);
    return (FaceViewHit){HIT_OPENING, .portal = opening->portal, .is_far = opening->is_back,
                         .box = outline_bounds(&outline)};
}

static Vec2 handle_place(Box2 box, Vec2 side) {
    Vec2 half = vec2_scale(box2_size(box), 0.5);
    return vec2_add(box2_middle(box), (Vec2){side.x * half.x, side.y * half.y});
}

FaceViewHit face_view_hit_find_opening(const ViewedFace *viewed, const Document *document,
                                       Vec2 point) {
    FaceFrame frame = viewed_face_frame(viewed, document_map(document));
    const Cell *cell = frame.sector ? space_cell(document_space(document), viewed->sector) : NULL;
    for (int i = 0; cell && i < cell->opening_count; i++) {
        const Opening *opening = cell->openings[i];
        g_auto(Outline) outline = face_frame_outline_of(&frame, &opening->polygon);
        if (opening->face == frame.face && !opening_is_seam(opening) &&
            outline_contains(&outline, point))
            return hit_of_opening(&frame, opening);
    }
    return (FaceViewHit){0};
}

static FaceViewHit find_line(const FaceFrame *wall, Vec2 point, double reach) {
    Box2 bounds = face_frame_bounds(wall);
    if (point.x < bounds.low.x - reach || point.x > bounds.high.x + reach)
        return (FaceViewHit){0};
    const BandList *bands = &shape_face_surface(&wall->sector->shape, wall->face)->bands;
    FaceViewHit best = {0};
    for (int i = -2; i < bands->count; i++) {
        FaceViewHit line =
            i == -2
                ? (FaceViewHit){HIT_FLOOR, .height = face_frame_level(wall, FACE_FLOOR, point.x)}
            : i == -1 ? (FaceViewHit){HIT_CEILING,
                                      .height = face_frame_level(wall, FACE_CEILING, point.x)}
                      : (FaceViewHit){HIT_BAND, .height = bands->items[i].above};
        if (fabs(line.height - point.y) < reach) {
            reach = fabs(line.height - point.y);
            best = line;
        }
    }
    return best;
}

FaceViewHit face_view_hit_find(const ViewedFace *viewed, const Document *document,
                               const Pointer *pointer) {
    FaceFrame frame = viewed_face_frame(viewed, document_map(document));
    if (!frame.sector)
        return (FaceViewHit){0};
    double reach = PICK_REACH_PIXELS * pointer->pixel_size;
    const Opening *selected = viewed_face_selected_opening(viewed, document);
    for (gsize i = 0; selected && i < G_N_ELEMENTS(HANDLES); i++) {
        FaceViewHit handle = hit_of_opening(&frame, selected);
        handle.side = HANDLES[i];
        if (vec2_distance(handle_place(handle.box, handle.side), pointer->at) < reach)
            return handle;
    }
    FaceViewHit line =
        face_frame_is_wall(&frame) ? find_line(&frame, pointer->at, reach) : (FaceViewHit){0};
    FaceViewHit opening = face_view_hit_find_opening(viewed, document, pointer->at);
    /* A band is not seen where it crosses an opening. */
    return line.kind == HIT_NONE || (line.kind == HIT_BAND && opening.portal) ? opening : line;
}

static double line_height(const FaceFrame *wall, FaceViewHit line, double across) {
    return line.kind == HIT_BAND
               ? line.height
               : face_frame_level(wall, line.kind == HIT_FLOOR ? FACE_FLOOR : FACE_CEILING, across);
}

void face_view_hit_show(const ViewedFace *viewed, const Document *document, FaceViewHit hit,
                        GArray *overlay) {
    FaceFrame frame = viewed_face_frame(viewed, document_map(document));
    if (!frame.sector)
        return;
    Box2 bounds = face_frame_bounds(&frame);
    if (hit.kind == HIT_OPENING) {
        overlay_add_box(overlay, hit.box, PLACEMENT_NONE);
    } else if (hit.kind != HIT_NONE) {
        overlay_add(overlay,
                    (OverlayMark){MARK_BAR,
                                  ROLE_ACCENT,
                                  {bounds.low.x, line_height(&frame, hit, bounds.low.x)},
                                  .end = {bounds.high.x, line_height(&frame, hit, bounds.high.x)}});
    }
    const Opening *selected = viewed_face_selected_opening(viewed, document);
    for (gsize i = 0; selected && i < G_N_ELEMENTS(HANDLES); i++) {
        Vec2 place = handle_place(hit_of_opening(&frame, selected).box, HANDLES[i]);
        overlay_add(overlay, (OverlayMark){MARK_HANDLE, ROLE_ACCENT, .start = place});
    }
}
