/* Moves, turns, flips or scales single records. A flip renumbers walls, so that outlines stay
 * counter-clockwise. */
#pragma once

#include "editor/edit/geometry/placement.h"
#include "formats/map/map.h"

typedef struct PlacementContext {
    Placement placement;
    bool locks_textures; /* they keep their places on the faces, not in the world */
    const Map *map;      /* that has the textures */
} PlacementContext;

/* A placed copy of any record but a portal. A group's members are not placed with it. */
void *place_record(const PlacementContext *context, const void *record);

/* A sector that a portal's end is on, before and after. Both are NULL if it stays put. */
typedef struct PlacedEnd {
    const Sector *was, *is;
} PlacedEnd;

/* A copy of the portal that opens the same part of the same faces, and joins them the same way. */
Portal *place_portal(const PlacementContext *context, const Portal *portal, PlacedEnd from,
                     PlacedEnd to);

/* The number that a wall of the shape has once it is placed. */
int place_wall_index(Placement placement, const Shape *shape, int wall);

/* From a group's own coordinates to the map's. */
Placement group_placement(const Group *group);
