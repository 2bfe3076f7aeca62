/* The edit that the face tool's gesture makes, wherever the pointer now is. */
#pragma once

#include "editor/face/face_tool.h"

/* To a quarter of the plan's grid, since doors and steps are small. */
Vec2 face_snap(const FaceTool *tool, Vec2 point);

/* Returns false for a refusal. Sets `made` to the id of a portal that it has made or altered. */
bool face_edit(const FaceTool *tool, Draft *draft, char **made, GError **error);

/* Of its undo step. */
const char *face_edit_label(const FaceTool *tool);
