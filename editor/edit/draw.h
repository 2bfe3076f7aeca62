/* Turns an outline into a room. */
#pragma once

#include "formats/map/draft.h"

/* Cuts any outline that does not cross itself into the sectors of a new room, and links them to
 * each other and to whatever they touch. The room takes its heights, light and surfaces from a
 * neighbour if it has one, and gets the start if the map has none. Returns its name, to be freed.
 */
char *edit_draw_room(Draft *draft, const Outline *outline, GError **error);
