/* The state of every object that moves, and the clock that they run by. */
#pragma once

#include "engine/world/world.h"

typedef struct Movers Movers;

Movers *movers_new(const Space *space);
void movers_free(Movers *movers);

/* Takes in the space's last change. A group that has gained, lost or changed a member starts again
 * from rest. */
void movers_follow_change(Movers *movers);

guint movers_count(const Movers *movers);

double movers_time(const Movers *movers);
void movers_set_time(Movers *movers, double seconds);

/* A move from the pose at rest, as it was `ago` seconds before now; none for a still object. */
Transform movers_pose(const Movers *movers, const Body *body, double ago);

/* Gives the world the pose of each mover that may have moved since it was last given. */
void movers_show(Movers *movers, World *world, double ago);

/* The largest `reach` that any mover with this trigger has had; negative if there has been none. */
double movers_longest_reach(const Movers *movers, Trigger trigger);

/* These act on the whole of a mover's group. */

/* Starts it, opens it again if it is on its way back, or sends it home if it stays. Returns false
 * if that changes nothing. */
bool movers_use(Movers *movers, const Body *body);

/* Call this in each tick in which the player is within its reach. It sets out, and waits at the far
 * end until the player has gone, unless the player is riding on it. */
void movers_approach(Movers *movers, const Body *body, bool is_ridden);

/* Undoes its last tick, and turns it back if it can. Once a tick is enough. */
void movers_block(Movers *movers, const Body *body);
