/* The Sign tool hangs a sign or finds one, and leaves the typing to the window. */
#pragma once

#include "editor/edit/signs/hang.h"
#include "editor/tools/toolbox.h"

/* Where a sign or a picture would hang, if the pointer is on or near a solid wall. It lasts until
 * the next change. */
bool pick_wall_spot(const Space *space, const Pointer *pointer, WallSpot *spot);

/* The id of the sign that has just been clicked or hung, to be freed. NULL after the first call. */
char *sign_tool_take_request(Toolbox *toolbox);
