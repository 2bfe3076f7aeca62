/* Carries a clip under the pointer until a click puts it down: for pasting, duplicating and
 * prefabs. It is busy for as long as it has one. */
#pragma once

#include "editor/edit/clipboard/clip.h"
#include "editor/tools/toolbox.h"

extern const Tool place_tool;

/* Takes the clip, which must not be empty. `label` is the undo step's, and must outlast the tool.
 */
void place_tool_begin(Toolbox *toolbox, Map *clip, const char *label);

/* Turns or flips what is carried, by a placement about the origin. Returns false if nothing is. */
bool place_tool_adjust(Toolbox *toolbox, Placement placement);
