/* Steps the light of rooms and lamps up and down. A step may be negative. */
#pragma once

#include "formats/map/draft.h"

/* Adds to the light of each piece of the sector's room, and returns the sector's new light. */
double edit_step_room_light(Draft *draft, const Sector *sector, double by);

/* Each returns the new value. A notch is a larger step the larger the value is. */
double edit_step_brightness(Draft *draft, const Light *light, int notches);
double edit_step_radius(Draft *draft, const Light *light, int notches);
