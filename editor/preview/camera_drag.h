/* Drags the preview's camera on the plan: its dot moves it, and its handle turns it.
 */
#pragma once

#include "editor/preview/preview.h"

typedef enum { CAMERA_DRAG_NONE, CAMERA_DRAG_MOVE, CAMERA_DRAG_TURN } CameraDrag;

/* The part of the camera at that place. */
CameraDrag camera_drag_at(const Preview *preview, Vec2 place, double pixel_size);

/* `snaps` turns it in steps of 15 degrees. Over the void, a camera stays where it last was. */
void camera_drag_apply(Preview *preview, const Document *document, CameraDrag drag, Vec2 place,
                       bool snaps);

/* What the mouse will do, translated; NULL for CAMERA_DRAG_NONE. */
const char *camera_drag_hint(CameraDrag drag);
