/* Drags a camera on the plan: its dot moves it, and its handle turns it. */
#pragma once

#include "editor/sight/editor_camera.h"

typedef enum { CAMERA_DRAG_NONE, CAMERA_DRAG_MOVE, CAMERA_DRAG_TURN } CameraDrag;

/* The part of the camera, which may be NULL, at that place. A light or a marker there comes first.
 */
CameraDrag camera_drag_at(const EditorCamera *eye, const Document *document, Vec2 place,
                          double pixel_size);

/* `snaps` turns it in steps of 15 degrees. Returns false over the void, where it stays as it was.
 */
bool camera_drag_apply(EditorCamera *eye, const Document *document, CameraDrag drag, Vec2 place,
                       bool snaps);

/* What the mouse will do, translated; NULL for CAMERA_DRAG_NONE. */
const char *camera_drag_hint(CameraDrag drag);
