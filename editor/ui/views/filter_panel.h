/* The popover that sets what the plan shows, and the notice that part of the map is left out. */
#pragma once

#include "editor/ui/core/editor.h"

/* How far the reach goes. */
int filter_panel_portal_count(const Editor *editor);
