/* The plan's widget. */
#pragma once

#include "editor/ui/editor.h"

/* Whether the theme is a dark one. */
bool plan_view_is_dark(const Editor *editor);
