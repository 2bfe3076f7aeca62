/* Turns the keyboard, the mouse and a game controller into actions and controls. */
#pragma once

#include "engine/app/window/bindings.h"
#include "engine/motion/player.h"

/* Starts as all zeros, once SDL has started. */
typedef struct Input {
    SDL_GameController *controller;
    Vec2 mouse;                /* how far it has moved since the turn was last taken */
    bool tapped[ACTION_COUNT]; /* pressed lately, though perhaps let go within the frame */
    bool wants_to_quit;
} Input;

void input_start(void);
void input_clear(Input *input);

/* Takes events until one presses an action. Returns ACTION_NONE once there are no more. A click
 * captures the mouse. */
Action input_next_action(Input *input);

bool input_has_mouse(void);
void input_capture_mouse(bool captures);

/* How far the player turns in a frame of this length. `zoom` is 1 at a field of view of 90 degrees,
 * and slows the turn as it grows. */
CameraAngles input_take_turn(Input *input, double seconds, double zoom);

Controls input_controls(const Input *input);

/* Call once the controls have had a tick in which to act. */
void input_forget_taps(Input *input);
