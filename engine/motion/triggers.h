/* Sets movers off. A mover's reach runs from the player's body to the object, where it is or where
 * it rests, and only through openings. */
#pragma once

#include "engine/motion/nearby.h"

/* Call once a tick, for the movers that start when the player comes near. */
void triggers_approach(Movers *movers, Nearby *nearby, const Player *player);

/* Uses the nearest mover ahead of the player, or else the one that it stands on. Returns it, or
 * NULL if there is none that would do anything. */
const Body *triggers_use(Movers *movers, Nearby *nearby, const Player *player);
