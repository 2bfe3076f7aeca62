/* Drags one end of a mirror, a teleporter or a non-Euclidean portal to any other face. */
#pragma once

#include "editor/tools/tool.h"

/* Whether the item is such a portal, and if so which end the pointer is nearer to. */
bool end_drag_takes(const ToolContext *context, Item item, bool *is_far);

/* Moves that end of the selected portal to the pointer, provisionally. Where it cannot go, it is
 * back in its old place. */
void end_drag_try(ToolContext *context, bool is_far, GError **error);
