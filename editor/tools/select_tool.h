/* The Select tool's modes. */
#pragma once

#include "editor/tools/tool.h"

typedef enum {
    SELECT_ROOMS,
    SELECT_SECTORS,
    SELECT_CORNERS,
    SELECT_THINGS,
    SELECT_TRANSFORM,
} SelectMode;

/* Selects what the pointer is on, unless that is selected already, whichever tool is active: what a
 * right click does before its menu opens. */
void select_tool_aim(const ToolContext *context, Pointer pointer);
