/* The pane under the plan that shows the selected face head-on. */
#pragma once

#include "editor/edit/geometry/face_frame.h"
#include "editor/ui/core/editor.h"

/* Returns whether the pane had the focus and used the key. */
bool face_view_key(Editor *editor, ToolKey key);

/* As the toolbox's, for a gesture in the pane. */
bool face_view_is_busy(const Editor *editor);
bool face_view_step_back(Editor *editor);

/* The face that it shows, if it is open. `point` is the pointer's place on that, or its middle. */
FaceFrame face_view_frame(const Editor *editor, Vec2 *point);
