/* The player as a ball around its eye, with no weight. */
#pragma once

#include "engine/motion/nearby.h"

/* Flies `way`, in player units along the sector's axes, sliding along solids and crossing portals.
 * A teleporter ends the move. So does the budget, though whole laps of a loop cost nothing. */
void flight_move(Player *player, Nearby *nearby, Vec3 way);

void flight_tick(Player *player, Nearby *nearby, const Controls *controls);

/* Moves the ball at most `most` out of the movers that have come into it. */
void flight_yield(Player *player, Nearby *nearby, double most);

/* How deep the ball is in any mover. */
double flight_depth_in_movers(const Player *player, Nearby *nearby);
