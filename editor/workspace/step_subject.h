/* What a step of the history was about. */
#pragma once

#include "formats/map/map.h"

/* The name of the one group, or else the one room, or else the one kind of thing that the change
 * touches, as a new string. NULL if it touches several. `map` is at any later or earlier step. */
char *step_subject(const Change *change, const Map *map);
