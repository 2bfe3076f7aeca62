/* Digs corridors and niches into a wall. Boxes are in the wall's face coordinates. */
#pragma once

#include "editor/document/selection.h"
#include "editor/edit/geometry/face_frame.h"

/* Whether a recess there would be a corridor: it starts at the floor, and the player fits. */
bool recess_is_corridor(const Map *map, const FaceFrame *wall, Box2 box);

/* How deep it can go before it meets the next room: INFINITY if there is none. */
double recess_most_depth(const Map *map, const FaceFrame *wall, Box2 box);

/* A corridor is a new room, and a niche is a piece of the wall's room. Either looks like that room,
 * and opens on to any other that it reaches. Returns it, to be selected, or NULL. */
Selection *edit_add_recess(Draft *draft, const FaceFrame *wall, Box2 box, double depth,
                           GError **error);

/* The opposite: a block that stands out from the wall, as a shelf or a pier. Returns it too. */
Selection *edit_add_ledge(Draft *draft, const FaceFrame *wall, Box2 box, double depth);
