/* Marks that show where things are, or would be, in the 3D view. */
#pragma once

#include "editor/edit/reshape/thing_box.h"
#include "editor/tools/tool.h"

/* Its outline on the floor of `ground`, the stem down to that if it is aloft, and its height over
 * the floor. `to_view` is the image that is meant. */
void thing_box_show_footprint(const ThingBox *box, const ToolContext *context, const Sector *ground,
                              const Transform *to_view, GArray *overlay);

/* Its twelve edges. */
void thing_box_show_edges(const ThingBox *box, GArray *overlay);

/* The edges of some objects as they would be placed, and a disc for each light and marker. */
void things_show_ghost(const GPtrArray *things, Placement placement, GArray *overlay);
