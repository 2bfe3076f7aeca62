/* A doorway is the unbroken length over which two rooms stand back to back. Either side of it may
 * be the walls of several sectors. Works on faulty sectors too. */
#pragma once

#include "editor/edit/geometry/face_frame.h"
#include "editor/edit/geometry/wall.h"

typedef struct WallPair {
    Wall near, far;
    Interval across; /* what they share, in the coordinates of the doorway's face */
} WallPair;

/* Lasts until one of its sectors is changed. */
typedef struct Doorway {
    FaceFrame frame; /* of one of its near walls */
    GArray *pairs;   /* WallPairs from left to right; NULL if there is no doorway */
    bool takes_plain_links;
} Doorway;

/* The doorway nearest to `place` between the rooms of a normal portal's two walls: in line with its
 * `from` wall, or else with its `to` wall. Walls that a portal of another kind takes are no part of
 * it. Nor, without `takes_plain_links`, are those that are linked with no window. */
Doorway doorway_find(const Map *map, const Portal *portal, Vec3 place, bool takes_plain_links);

void doorway_clear(Doorway *doorway);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Doorway, doorway_clear)

/* From jamb to jamb. */
Interval doorway_width(const Doorway *doorway);

/* From the higher floor to the lower ceiling, so far across it. */
Interval doorway_height(const Doorway *doorway, double across);

/* The normal portals between the two walls, as map_list() gives them. */
GPtrArray *wall_pair_list_links(const Map *map, const WallPair *pair);
