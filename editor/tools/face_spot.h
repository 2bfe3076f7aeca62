/* A click or a dragged rectangle on a sector's face in the 3D view, for the end of a portal. It
 * holds ids, so it outlives edits and moves of the camera. */
#pragma once

#include "editor/tools/pick_face.h"

typedef struct FaceSpot {
    char *sector; /* NULL for none */
    FaceName face;
    Vec2 start, end; /* in face coordinates, and not snapped */
    bool is_dragged;
    Vec2 pixel; /* of the press */
} FaceSpot;

/* The face under the pointer. In a mirror that is the one that shows there, except at its rim. */
FaceSpot face_spot_at(const ToolContext *context);

void face_spot_clear(FaceSpot *spot);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FaceSpot, face_spot_clear)

/* Takes the rectangle's far corner to the pointer. */
void face_spot_drag(FaceSpot *spot, const ToolContext *context);

/* As pick_face(). A click takes the opening that is there, or else the solid part of a wall, or a
 * square of `pad_size`. A rectangle has no `segment`. */
bool face_spot_find(const FaceSpot *spot, const ToolContext *context, double pad_size,
                    FaceTarget *aim);
