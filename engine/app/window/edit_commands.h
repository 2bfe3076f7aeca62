/* `--edit`: the clicks and keys that ask the other end of the link to edit the map. */
#pragma once

#include "formats/geometry/vector.h"

#include <SDL.h>

typedef struct EditCommand {
    const char *verb; /* as the link names it; NULL for no command */
    bool shift;
    Vec2 by; /* notches of the wheel, or presses of the arrows: right and up */
} EditCommand;

EditCommand edit_command_of_event(const SDL_Event *event, SDL_Keymod held);

/* The rows that these add to the list of controls. */
extern const char edit_commands_help[];
