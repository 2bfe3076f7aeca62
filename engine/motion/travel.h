/* Moves the player's centre once a slide has chosen the way. */
#pragma once

#include "engine/motion/nearby.h"

/* Shifts, and fires a teleporter that the centre comes to. If the last gathering was partial, the
 * slide may have missed an object, so the centre stops short of any that it would enter. */
Trace travel_move(Player *player, Nearby *nearby, Vec3 way);

/* How far the centre is from any object or passable opening of its own sector, in player units. It
 * looks no further than `most`, and among many objects may give less than the truth. */
double travel_find_free_room(const Player *player, Nearby *nearby, double most);
