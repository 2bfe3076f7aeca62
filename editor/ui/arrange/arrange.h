/* What the commands that arrange a selection share, and their dialogs. */
#pragma once

#include "editor/ui/core/editor.h"

bool arrange_has_selection(const Editor *editor);

/* A new clip of the selection. If there can be none it says why, and returns NULL. */
Map *arrange_take_clip(Editor *editor);

/* Takes the clip, and carries it under the pointer. */
void arrange_begin_placing(Editor *editor, Map *clip, const char *label);

void transform_dialog_run(Editor *editor);
