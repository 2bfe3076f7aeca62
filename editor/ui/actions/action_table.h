/* Gives the window every command in actions.def, and keeps each enabled as it should be. */
#pragma once

#include "editor/ui/core/action.h"

/* NULL if the table has no such name. */
const EditorAction *action_table_find(const char *name);

/* Runs an action that is enabled, and remembers it for Repeat. */
void action_run(Editor *editor, const EditorAction *action);
