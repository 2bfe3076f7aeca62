/* Which keys and buttons do what. Keys are bound by position, whatever the keyboard's layout. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    ACTION_NONE,
    /* Held. */
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_STEP_LEFT,
    ACTION_STEP_RIGHT,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_FLY_UP,
    ACTION_FLY_DOWN,
    ACTION_JUMP,
    ACTION_CROUCH,
    ACTION_RUN,
    /* Pressed, and repeating while held. */
    ACTION_SHRINK_VIEW,
    ACTION_GROW_VIEW,
    ACTION_BRIGHTEN,
    ACTION_DARKEN,
    ACTION_LENGTHEN_FOCUS,
    ACTION_SHORTEN_FOCUS,
    /* Pressed. */
    ACTION_USE,
    ACTION_WALK_OR_FLY,
    ACTION_LEVEL_VIEW,
    ACTION_LIGHT,
    ACTION_STATISTICS,
    ACTION_TEXTURING,
    ACTION_RIPPLE,
    ACTION_EDGES,
    ACTION_HIGHLIGHT,
    ACTION_HELP,
    ACTION_FULL_SCREEN,
    ACTION_FLOAT,
    ACTION_SCREENSHOT,
    ACTION_ESCAPE,
    ACTION_COUNT,
} Action;

static inline bool action_repeats(Action action) {
    return action >= ACTION_SHRINK_VIEW && action <= ACTION_SHORTEN_FOCUS;
}

Action binding_of_key(SDL_Scancode key);
Action binding_of_button(SDL_GameControllerButton button);

/* `controller` may be NULL. */
bool binding_is_held(Action action, SDL_GameController *controller, bool hears_keys);

/* The list of controls, as text for a card, with letters as this keyboard has them. */
char *bindings_describe(bool has_controller, bool edits);
