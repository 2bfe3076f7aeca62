/* Turns the keyboard, the mouse and a game controller into actions and controls. */
#pragma once

#include "engine/app/window/bindings.h"
#include "engine/app/window/orders.h"
#include "engine/motion/player.h"

/* Starts as all zeros but for the first two, once SDL has started. */
typedef struct Input {
    /* If it is set, the left button, the wheel and Ctrl give orders, and the right button looks. */
    void (*take_order)(Order order, void *data);
    void *data;
    double look_travel; /* how far the mouse has moved with the right button down */
    bool chord_is_down; /* the last key pressed was an order's, and may outlast its Ctrl */
    /* As of the last event taken. SDL's own state may be several events ahead. */
    Vec2 pointer;
    SDL_Keymod modifiers;
    SDL_Cursor *cursor;
    SDL_GameController *controller;
    Vec2 mouse;                /* how far it has moved since the turn was last taken */
    bool tapped[ACTION_COUNT]; /* pressed lately, though perhaps let go within the frame */
    bool wants_to_quit;
} Input;

void input_start(Input *input);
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
