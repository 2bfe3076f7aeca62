#include "editor/preview/camera_drag.h"

#include <glib/gi18n.h>

enum { REACH_PIXELS = 10, TURN_STEP_DEGREES = 15 };

CameraDrag camera_drag_at(const Preview *preview, Vec2 place, double pixel_size) {
    const EditorCamera *eye = preview_camera(preview);
    if (!eye)
        return CAMERA_DRAG_NONE;
    if (vec2_distance(place, vec3_to_plan(eye->at)) <= REACH_PIXELS * pixel_size)
        return CAMERA_DRAG_MOVE;
    return vec2_distance(place, editor_camera_handle(eye, pixel_size)) <= REACH_PIXELS * pixel_size
               ? CAMERA_DRAG_TURN
               : CAMERA_DRAG_NONE;
}

void camera_drag_apply(Preview *preview, const Document *document, CameraDrag drag, Vec2 place,
                       bool snaps) {
    if (!preview_camera(preview))
        return;
    EditorCamera eye = *preview_camera(preview);
    if (drag == CAMERA_DRAG_TURN) {
        Vec2 way = vec2_subtract(place, vec3_to_plan(eye.at));
        double step = snaps ? TURN_STEP_DEGREES : 1;
        eye.yaw = step * round(degrees_from_radians(atan2(way.y, way.x)) / step);
    }
    if (drag == CAMERA_DRAG_TURN || editor_camera_move(&eye, document, place))
        preview_place_camera(preview, &eye);
}

const char *camera_drag_hint(CameraDrag drag) {
    if (drag == CAMERA_DRAG_TURN)
        return _("Drag to turn the preview’s camera. Shift turns it in steps of 15°.");
    return drag == CAMERA_DRAG_MOVE ? _("Drag to move the preview’s camera.") : NULL;
}
