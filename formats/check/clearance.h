/* Whether the player can stand at a marker. */
#pragma once

#include "formats/check/check_context.h"

/* The marker's cell, or NULL if there is no such marker or it has an error. */
const Cell *clearance_marker_cell(const Space *space, const Marker *marker);

/* Whether the player's body is clear of solid faces and still objects, but for what it can step on.
 */
bool clearance_has_room(const PlayerSettings *player, const Cell *cell, Vec3 feet);

/* The teleporter that a player who is put there comes down on, or NULL. */
const Portal *clearance_find_teleporter(const PlayerSettings *player, const Cell *cell, Vec3 feet);

/* Offers to move a marker to the nearest spot with room and with no teleporter, if there is one. */
void clearance_offer_move(const PlayerSettings *player, ProblemDetails *details, const Cell *cell,
                          const Marker *marker);
