/* The 3D view's pointer. */
#pragma once

#include "editor/ui/core/editor.h"

/* A drag of this kind is the active tool's pointer while it is over a view, and its drop a click.
 */
#define TOOL_DRAG_TARGET "application/x-enfilade-tool"

/* From the place and the modifier keys of an event. */
Pointer pointer_in_view3d(View3d *view, Vec2 pixel, guint modifiers);
