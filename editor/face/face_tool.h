/* The face view's tool. Its pointer is in the face's coordinates, and its context's `subject` is
 * the ViewedFace. */
#pragma once

#include "editor/face/hit.h"

typedef enum {
    FACE_MODE_ADJUST,
    FACE_MODE_DOOR, /* this and the next three are in the order of WindowForm */
    FACE_MODE_ARCH,
    FACE_MODE_CIRCLE,
    FACE_MODE_DRAW,
    FACE_MODE_BAND,
    FACE_MODE_COUNT,
} FaceMode;

extern const Tool face_tool;
