#include "editor/preview/grip.h"

#include <glib/gi18n.h>

enum { REACH_PIXELS = 10, TURN_STEP_DEGREES = 15 };

Grip grip_at(const Preview *preview, Vec2 place, double pixel_size) {
    const Eye *eye = preview_camera(preview);
    if (!eye) {
        return GRIP_NONE;
    }
    if (vec2_distance(place, vec3_to_plan(eye->at)) <= REACH_PIXELS * pixel_size) {
        return GRIP_MOVE;
    }
    return vec2_distance(place, eye_handle(eye, pixel_size)) <= REACH_PIXELS * pixel_size
               ? GRIP_TURN
               : GRIP_NONE;
}

void grip_drag(Preview *preview, const Document *document, Grip grip, Vec2 place, bool snaps) {
    if (!preview_camera(preview)) {
        return;
    }
    Eye eye = *preview_camera(preview);
    if (grip == GRIP_TURN) {
        Vec2 way = vec2_subtract(place, vec3_to_plan(eye.at));
        double step = snaps ? TURN_STEP_DEGREES : 1;
        eye.yaw = step * round(degrees_from_radians(atan2(way.y, way.x)) / step);
    }
    if (grip == GRIP_TURN || eye_move(&eye, document, place)) {
        preview_place_camera(preview, &eye);
    }
}

const char *grip_hint(Grip grip) {
    if (grip == GRIP_TURN) {
        return _("Drag to turn the preview’s camera. Shift turns it in steps of 15°.");
    }
    return grip == GRIP_MOVE ? _("Drag to move the preview’s camera.") : NULL;
}
