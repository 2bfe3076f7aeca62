/* Shows copies of the selection along a line or round a circle, until a click keeps them. */
#pragma once

#include "editor/tools/toolbox.h"

typedef enum { REPEAT_LINE, REPEAT_CIRCLE } RepeatMode;

/* Takes up the tool, unless nothing that is selected can be copied. */
void repeat_tool_begin(Toolbox *toolbox, GError **error);

/* Whether it is in hand, and has been used or cancelled. */
bool repeat_tool_is_done(const Toolbox *toolbox);
