/* Outlines faces and openings on a finished frame. */
#pragma once

#include "engine/render/frame.h"
#include "engine/render/visibility/draw_list.h"

/* Notes in `owners`, a frame of the picture's size, which face each of the visible surfaces' pixels
 * shows.
 */
void edges_mark(Frame *owners, const DrawList *draw_list);

/* Draws where owners differ: white between faces, yellow at a normal portal, and magenta at a
 * mirror or a non-Euclidean one. With a palette, in its nearest colours. */
void edges_draw(Frame *frame, const Frame *owners, const Palette *palette);
