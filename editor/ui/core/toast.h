/* A message that slides in over the plan, and goes by itself. */
#pragma once

#include "editor/ui/core/editor.h"

void toast_show(Editor *editor, const char *text);

/* Does nothing if `error` is NULL. */
void toast_show_error(Editor *editor, const GError *error);
