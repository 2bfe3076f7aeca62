/* `--edit`: the clicks and keys that ask the other end of the link to edit the map. */
#pragma once

#include "formats/geometry/vector.h"

#include <SDL.h>

typedef struct Order {
    const char *verb; /* as the link names it; NULL for no order */
    bool shift;
    Vec2 by; /* notches of the wheel, or presses of the arrows: right and up */
} Order;

Order order_of_event(const SDL_Event *event, SDL_Keymod held);

/* The rows that these add to the list of controls. */
extern const char orders_list[];
