/* Still objects that stand in a doorway. */
#pragma once

#include "formats/map/space.h"

/* The line that the middle of the player's feet must cross, and the room above it. */
typedef struct DoorwayCrossing {
    Vec2 start, end;
    double sill, lintel;
    double least_size, most_size; /* of the player */
    const PlayerSettings *player;
} DoorwayCrossing;

/* One of the objects that between them close the whole doorway, or NULL. An object counts only if
 * there is no way over or under it, since another may serve as a step. */
const Object *obstruction_find(const Opening *opening, DoorwayCrossing crossing);
