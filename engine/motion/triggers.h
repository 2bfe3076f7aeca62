/* Sets movers off. A mover's reach runs from the player's body to the object, where it is or where
 * it rests, and only through openings. */
#pragma once

#include "engine/motion/nearby.h"

/* The movers that start when the player comes near, and that it was last found to be near. */
typedef struct Approach {
    GPtrArray *bodies;
    guint64 ticks_left; /* until it looks again; set it to 0 when the map or the place changes */
} Approach;

/* Call once a tick. If looking takes more than a tick's share of work, it looks less often. */
void triggers_approach(Approach *approach, Movers *movers, Nearby *nearby, const Player *player);

/* Uses the nearest mover ahead of the player, or else the one that it stands on. Returns it, or
 * NULL if there is none that would do anything. */
const Body *triggers_use(Movers *movers, Nearby *nearby, const Player *player);
