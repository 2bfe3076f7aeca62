/* Moves things on the plan, and floors and ceilings up and down. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* Whole rooms part from their neighbours. Corners, walls and single pieces of a room pull their
 * neighbours along. A normal portal stands for its wall, and other portals stay where they are.
 * With `keeps_pieces`, a sector that is bent out of convexity is not cut again. */
void edit_move(Draft *draft, const Selection *items, Vec2 shift, bool keeps_pieces);

/* The same, but rooms and objects that move whole may take their textures along. */
void edit_drag(Draft *draft, const Selection *items, Vec2 shift, bool keeps_pieces,
               bool locks_textures);

/* Raises or lowers the floors or ceilings of the rooms and sectors to that level, slopes and all.
 */
void edit_set_level(Draft *draft, const Selection *items, FacePart part, double level);
