/* The wheel in 3D. With Ctrl it changes the light of the room under the pointer, or a lamp's
 * brightness; with Shift, a lamp's radius. A run of notches is one undo step. */
#pragma once

#include "editor/tools/tool.h"

/* A Tool's `wheel`. */
bool light_wheel(ToolContext *context, int steps, GError **error);

/* Appends the readout's Mark3ds. */
void light_wheel_show(const ToolContext *context, GArray *overlay);
