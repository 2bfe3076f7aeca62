/* How a command or a dialog edits the map. */
#pragma once

#include "editor/ui/core/editor.h"

/* Ends whatever the tool is doing, and returns a draft for editor_commit(). */
Draft *editor_draft(Editor *editor);
/* As document_commit(), but it shows the reason for a refusal. */
bool editor_commit(Editor *editor, Draft *draft, const char *label, const char *merge_key);
