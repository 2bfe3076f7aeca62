/* The bindings of actions.def, as SDL names keys and buttons. */
#pragma once

#include "engine/play/input.h"

#include <SDL.h>

InputAction binding_of_key(SDL_Scancode key);
InputAction binding_of_button(SDL_GameControllerButton button);

/* Marks the actions that are held down. `controller` may be NULL. */
void bindings_read(SDL_GameController *controller, bool hears_keys, bool held[ACTION_COUNT]);

/* The list of controls, as text for a card, with letters as this keyboard has them. */
char *bindings_describe(bool has_controller, bool edits);
