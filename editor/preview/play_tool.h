/* The tool for editing from inside Play's window. Its pointer has a `hit`, and no view. A press
 * selects, or with Ctrl selects the portal in front; the wheel raises; and the arrows nudge the
 * texture. Its hint says what came of the last of these. */
#pragma once

#include "editor/tools/tool.h"

extern const Tool play_tool;
