/* The Sight tool places an observer, which stays on the plan while other tools are used. */
#pragma once

#include "editor/tools/toolbox.h"

/* The context's observer, with the tool's options. */
Observer sight_tool_observer(const Toolbox *toolbox);
