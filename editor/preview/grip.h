/* The camera on the plan as something to take hold of: its dot moves it, and its handle turns it.
 */
#pragma once

#include "editor/preview/preview.h"

typedef enum { GRIP_NONE, GRIP_MOVE, GRIP_TURN } Grip;

/* The part of the camera at that place. */
Grip grip_at(const Preview *preview, Vec2 place, double pixel_size);

/* `snaps` turns it in steps of 15 degrees. Over the void, a camera stays where it last was. */
void grip_drag(Preview *preview, const Document *document, Grip grip, Vec2 place, bool snaps);

/* What the mouse will do, translated; NULL for GRIP_NONE. */
const char *grip_hint(Grip grip);
