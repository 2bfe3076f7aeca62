/* Shows the plan, the 3D view or both, and remembers which, and how the room is shared. */
#pragma once

#include "editor/ui/core/editor.h"

typedef enum { VIEWS_PLAN, VIEWS_BOTH, VIEWS_3D } ShownViews;

ShownViews view_pair_shown(const Editor *editor);
void view_pair_show(Editor *editor, ShownViews views);
