/* The buttons for tools and their modes. */
#pragma once

#include "editor/ui/core/editor.h"

/* An icon with a label under it or beside it. `shortcut`, for its tooltip, may be NULL. */
GtkWidget *toolbar_button_new(GtkOrientation orientation, const ToolMode *face, const char *action,
                              const char *shortcut);
