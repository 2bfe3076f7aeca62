/* Puts textures on faces. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* The surface that stands for that part of a sector, an object or a single wall; NULL if the item
 * has no such part. `record` is the item's. */
const Surface *item_main_surface(Item item, const void *record, FacePart part);

/* Paints that part of every item that has it. A stock texture comes at life size, and a NULL
 * `texture_id` gives the built-in pattern. */
void edit_paint(Draft *draft, const Selection *items, FacePart part, const char *texture_id);
