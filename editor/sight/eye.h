/* The preview's camera, as the editor knows it. */
#pragma once

#include "editor/document/document.h"

typedef struct Eye {
    const char *sector; /* borrowed */
    Vec3 at;
    double yaw, pitch, roll; /* degrees */
    double fov;              /* across, in degrees */
    double aspect;           /* the view's width over its height */
} Eye;

/* Puts the eye over a place on the plan, that high over the floor if there is room. Among the
 * sectors shown there it keeps to its storey; one with no `sector` takes the selected room, or else
 * the topmost. Returns false, with the eye as it was, if no sound sector is there. */
bool eye_stand(Eye *eye, const Document *document, Vec2 place, double height);

/* The same, as high as it was, or as the player stands. */
bool eye_move(Eye *eye, const Document *document, Vec2 place);

/* Levels it, and turns it to the far side of its sector. */
void eye_face_room(Eye *eye, const Map *map);

/* How much a sector is to be preferred to others on one spot, with no eye to go by. */
double eye_preference(const Document *document, const Cell *cell);

enum { EYE_HANDLE_PIXELS = 52 };

/* Where the handle that turns it stands on the plan. */
static inline Vec2 eye_handle(const Eye *eye, double pixel_size) {
    return vec2_add(vec3_to_plan(eye->at),
                    vec2_scale(vec2_from_degrees(eye->yaw), EYE_HANDLE_PIXELS * pixel_size));
}
