/* Finds what a box that is dragged out on the plan holds. */
#pragma once

#include "editor/document/filter.h"

typedef enum { BOX_ROOMS, BOX_SECTORS, BOX_CORNERS, BOX_THINGS } BoxTarget;

/* Adds what lies wholly inside the box and can be picked. With rooms or sectors it takes the things
 * that stand in others too, and, if it holds none of those, corners. */
void box_select(Selection *selection, const Map *map, const ViewFilter *filter, Box2 box,
                BoxTarget target);

/* A new selection of what stands in the selected rooms and sectors. */
Selection *box_select_contents(const Selection *rooms, const Map *map, const ViewFilter *filter);
