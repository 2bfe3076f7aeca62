/* Puts textures on faces. */
#pragma once

#include "editor/document/selection.h"
#include "editor/edit/textures/flood.h"
#include "formats/map/draft.h"

/* A surface with that texture, at the size that painting gives it. The caller clears it. */
Surface surface_new_painted(const Map *map, const char *texture_id);

/* Gives a private surface the texture of such a one, and its size too unless it had the texture.
 * Bands that had its texture follow. */
void surface_repaint(Surface *surface, const Surface *fresh);

/* Paints that part of every item that has it. A stock texture comes at life size, and a NULL
 * `texture_id` gives the built-in pattern. Curved walls come out aligned. */
void edit_paint(Draft *draft, const Selection *items, FacePart part, const char *texture_id);

/* Gives each Flood all of `model` but the bands, aligned. One that goes round corners also takes
 * the other faces of an object that look the same. */
void edit_paint_floods(Draft *draft, const GPtrArray *floods, const Surface *model);
