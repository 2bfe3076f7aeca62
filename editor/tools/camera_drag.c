#include "editor/tools/camera_drag.h"

#include "editor/tools/pick.h"

#include <glib/gi18n.h>

enum { REACH_PIXELS = 10, TURN_STEP_DEGREES = 15 };

static bool has_nearer_point(const Document *document, Vec2 place, double pixel_size, Vec2 rival) {
    Pointer pointer = {place, pixel_size, .filter = document_filter(document)};
    Item item = pick_item(document_space(document), &pointer);
    const Vec3 *point =
        item_is_thing(item) ? record_position(item_record(item, document_map(document))) : NULL;
    return point && vec2_distance(vec3_to_plan(*point), place) < vec2_distance(rival, place);
}

CameraDrag camera_drag_at(const EditorCamera *eye, const Document *document, Vec2 place,
                          double pixel_size) {
    for (CameraDrag drag = CAMERA_DRAG_MOVE; eye && drag <= CAMERA_DRAG_TURN; drag++) {
        Vec2 grip = drag == CAMERA_DRAG_MOVE ? vec3_to_plan(eye->at)
                                             : editor_camera_handle(eye, pixel_size);
        if (vec2_distance(place, grip) <= REACH_PIXELS * pixel_size &&
            !has_nearer_point(document, place, pixel_size, grip))
            return drag;
    }
    return CAMERA_DRAG_NONE;
}

bool camera_drag_apply(EditorCamera *eye, const Document *document, CameraDrag drag, Vec2 place,
                       bool snaps) {
    if (drag == CAMERA_DRAG_MOVE)
        return editor_camera_move(eye, document, place);
    Vec2 way = vec2_subtract(place, vec3_to_plan(eye->at));
    double step = snaps ? TURN_STEP_DEGREES : 1;
    eye->yaw = step * round(degrees_from_radians(atan2(way.y, way.x)) / step);
    return true;
}

const char *camera_drag_hint(CameraDrag drag) {
    if (drag == CAMERA_DRAG_TURN)
        return _("Drag to turn the camera · Shift turns it in steps of 15°");
    return drag == CAMERA_DRAG_MOVE ? _("Drag to move the camera") : NULL;
}
