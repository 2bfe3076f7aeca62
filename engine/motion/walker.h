/* The player as an upright cylinder under gravity.
 *
 * Only the part above the knee meets walls. What is lower is ground, which the feet are put on at
 * once while the eye follows on a spring: that is all there is to stairs and slopes. */
#pragma once

#include "engine/motion/nearby.h"

/* It goes less far if the budget runs out. */
void walker_tick(Player *player, Nearby *nearby, const Controls *controls);

/* Moves with the mover that it stands on, by `carry`, and then at most `most` out of the movers
 * that have come into it. */
void walker_yield(Player *player, Nearby *nearby, Vec3 carry, double most);

/* How deep the cylinder is in any mover. */
double walker_depth_in_movers(const Player *player, Nearby *nearby);
