/* The Sight tool places a lookout, which stays on the plan while other tools are used. */
#pragma once

#include "editor/tools/toolbox.h"

/* The context's lookout, with the tool's options. */
Lookout sight_tool_lookout(const Toolbox *toolbox);
