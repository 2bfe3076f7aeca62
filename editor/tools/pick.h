/* Finds what the pointer is on, and where it snaps to. Results last until the next change.
 * What the pointer's filter hides is passed over, and what it locks is only snapped to. */
#pragma once

#include "editor/edit/geometry/wall_segment.h"
#include "editor/tools/tool.h"

enum {
    PICK_REACH_PIXELS = 8,
    DRAG_THRESHOLD_PIXELS = 4,
    WALL_REACH_PIXELS = 24,  /* for tools that mostly mean walls, so that the aim may be rough */
    BADGE_RADIUS_PIXELS = 9, /* of the icon that stands for a portal or a marker */
};

/* Where an opening's badge stands: in a doorway, and just inside the wall for the other kinds. */
Vec2 opening_badge_place(const Opening *opening, double pixel_size);

/* The smallest kind of thing there; inside a sector, the sector. ITEM_NONE over the void. */
Item pick_item(const Space *space, const Pointer *pointer);

/* Everything there, in that order, and sectors from the highest floor down: a new array of Items.
 */
GArray *pick_all(const Space *space, const Pointer *pointer);

/* The topmost sector there, even outside the open group, or NULL. */
const Sector *pick_sector(const Map *map, const Pointer *pointer);

/* The nearest wall segment within so many pixels, seams aside, on the pointer's side. */
bool pick_wall_segment(const Space *space, const Pointer *pointer, double pixels,
                       WallSegment *segment);

/* The same with a rough aim, and it may be a riser: the side of a platform, a pit or a stair, for
 * which it gives the segment of the seam above. */
bool pick_wall_segment_or_riser(const Space *space, const Pointer *pointer, WallSegment *segment);

/* The nearest corner of a sector that is shown, within the pointer's reach of `point`. */
bool snap_to_corner(const Map *map, const Pointer *pointer, Vec2 point, Vec2 *place);

/* The pointer, snapped to a corner, or else along a wall, or else to the grid. */
Vec2 snap_pointer(const ToolContext *context);
