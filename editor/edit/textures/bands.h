/* Adds and moves the bands of a wall. With `all_round`, every wall of the room follows. */
#pragma once

#include "editor/edit/geometry/face_frame.h"

void edit_add_band(Draft *draft, const FaceFrame *wall, double height, bool all_round);

/* Moves the band that starts at `from`. It stops short of the bands next to it. Past the floor or
 * the ceiling it is removed. */
void edit_move_band(Draft *draft, const FaceFrame *wall, double from, double to, bool all_round);
