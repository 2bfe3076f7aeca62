/* The pane under the plan that shows the selected face head-on. */
#pragma once

#include "editor/ui/core/editor.h"

/* Returns whether the pane had the focus and used the key. */
bool face_view_key(Editor *editor, ToolKey key);

/* As the toolbox's, for a gesture in the pane. */
bool face_view_is_busy(const Editor *editor);
bool face_view_step_back(Editor *editor);
