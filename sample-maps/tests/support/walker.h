/* Walks a map as a player would: by turning and going forward. */
#pragma once

#include "formats/map/map.h"

/* A leg ends with the feet at its goal, and then in `room` if one is named. One that `leaps` ends
 * on the way there, when a portal takes the player somewhere else. */
typedef struct WalkLeg {
    Vec3 goal;
    const char *room;
    bool leaps;
} WalkLeg;

#define TO(x, y, z)                                                                                \
    {                                                                                              \
        .goal = { x, y, z }                                                                        \
    }
#define INTO(x, y, z, name)                                                                        \
    { .goal = {x, y, z}, .room = (name) }
#define THROUGH(x, y)                                                                              \
    { .goal = {x, y, 0}, .leaps = true }

/* Takes the map. Fails the test unless every leg is walked, from the start, and the player ends at
 * full size. */
void assert_walks(Map *map, const WalkLeg *legs, int count);
