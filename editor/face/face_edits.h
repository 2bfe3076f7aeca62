/* The edit that the face tool's gesture makes, wherever the pointer now is. */
#pragma once

#include "editor/face/face_tool.h"

/* The face tool's state. */
typedef struct FaceGesture {
    bool is_held, has_moved;
    Vec2 press_at;
    FaceViewHit hit; /* by the press; it holds a reference to its portal */
    Outline points;  /* of the window being drawn */
} FaceGesture;

/* To a quarter of the plan's grid, since doors and steps are small. */
Vec2 face_snap(const ToolContext *context, Vec2 point);

/* Returns false for a refusal. Sets `made` to the id of a portal that it has made or altered. */
bool face_edit(const ToolContext *context, Draft *draft, char **made, GError **error);

/* Of its undo step. */
const char *face_edit_label(const ToolContext *context);
