/* The lights that a style hangs in a room. They are ordinary lights, known by their ids, so one
 * that is renamed is the designer's own. */
#pragma once

#include "formats/map/draft.h"

/* A room is given as an array of its Sectors. */

/* A light that a style hung there, or with `or_any` failing that another; NULL if it has none. */
const Light *room_find_lamp(const Map *map, const GPtrArray *room, bool or_any);

/* Replaces the style's lights with ones of the colour and brightness of `lamp`, spaced to suit the
 * room. With NULL it only removes them. */
void edit_light_room(Draft *draft, const GPtrArray *room, const Light *lamp);
