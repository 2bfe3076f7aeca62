#include "engine/app/window/input.h"

/* In degrees: for each count of the mouse, and a second. */
static const double mouse_turn = 0.12, key_turn = 140, key_look = 90, key_roll = 90;
static const double stick_turn = 200;

/* A stick at rest is never quite in the middle. */
static const double dead_zone = 0.2;

/* A right click that moves the mouse less than this is a tap, and keeps the mouse captured. */
static const double tap_travel = 8;

void input_start(Input *input) {
    if (input->take_order) {
        /* The click that comes over from the editor selects as well. */
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        input->cursor = SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_CROSSHAIR);
        SDL_SetCursor(input->cursor);
    }
    /* Without controllers the keyboard still works. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void input_clear(Input *input) {
    g_clear_pointer(&input->controller, SDL_GameControllerClose);
    g_clear_pointer(&input->cursor, SDL_FreeCursor);
}

bool input_has_mouse(void) {
    return SDL_GetRelativeMouseMode();
}

void input_capture_mouse(bool captures) {
    SDL_SetRelativeMouseMode(captures ? SDL_TRUE : SDL_FALSE);
}

static void choose_controller(Input *input) {
    if (input->controller && SDL_GameControllerGetAttached(input->controller))
        return;
    g_clear_pointer(&input->controller, SDL_GameControllerClose);
    for (int i = 0; i < SDL_NumJoysticks() && !input->controller; i++)
        input->controller = SDL_IsGameController(i) ? SDL_GameControllerOpen(i) : NULL;
}

static Action translate_key(Input *input, const SDL_KeyboardEvent *event) {
    Action action = binding_of_key(event->keysym.scancode);
    /* Alt+Tab and its like are the desktop's. */
    if (event->keysym.mod & (KMOD_LALT | KMOD_GUI | (input->take_order ? KMOD_CTRL : 0)))
        return ACTION_NONE;
    input->chord_is_down &= event->repeat;
    return !event->repeat || action_repeats(action) ? action : ACTION_NONE;
}

static void follow_button(Input *input, const SDL_MouseButtonEvent *event) {
    bool is_press = event->state == SDL_PRESSED;
    if (!input->take_order) {
        if (is_press)
            input_capture_mouse(true);
    } else if (event->button == SDL_BUTTON_RIGHT) {
        if (is_press)
            input->look_travel = input_has_mouse() ? tap_travel : 0;
        input_capture_mouse(is_press || input->look_travel < tap_travel);
    }
}

static Action translate(Input *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        input->modifiers = event->key.keysym.mod;
    if (event->type == SDL_MOUSEMOTION)
        input->pointer = (Vec2){event->motion.x, event->motion.y};
    Order order = input->take_order ? order_of_event(event, input->modifiers) : (Order){0};
    if (order.verb) {
        input->chord_is_down |= event->type == SDL_KEYDOWN;
        input->take_order(order, input->data);
        return ACTION_NONE;
    }
    switch (event->type) {
    case SDL_KEYDOWN:
        return translate_key(input, &event->key);
    case SDL_CONTROLLERBUTTONDOWN:
        return binding_of_button(event->cbutton.button);
    case SDL_MOUSEMOTION:
        if (input_has_mouse()) {
            input->mouse = vec2_add(input->mouse, (Vec2){event->motion.xrel, event->motion.yrel});
            input->look_travel += hypot(event->motion.xrel, event->motion.yrel);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        follow_button(input, &event->button);
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        choose_controller(input);
        break;
    case SDL_QUIT:
        input->wants_to_quit = true;
        break;
    default:
        break;
    }
    return ACTION_NONE;
}

Action input_next_action(Input *input) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        Action action = translate(input, &event);
        if (action != ACTION_NONE) {
            input->tapped[action] = true;
            return action;
        }
    }
    return ACTION_NONE;
}

void input_forget_taps(Input *input) {
    for (int action = 0; action < ACTION_COUNT; action++)
        input->tapped[action] = false;
}

static bool is_held(const Input *input, Action action) {
    bool hears_keys = !input->take_order || !(input->chord_is_down || input->modifiers & KMOD_CTRL);
    return input->tapped[action] || binding_is_held(action, input->controller, hears_keys);
}

static double read_keys(const Input *input, Action more, Action less) {
    return (double)is_held(input, more) - is_held(input, less);
}

static double read_axis(const Input *input, SDL_GameControllerAxis axis) {
    return input->controller
               ? SDL_GameControllerGetAxis(input->controller, axis) / (double)SDL_JOYSTICK_AXIS_MAX
               : 0;
}

/* Right and down are positive. */
static Vec2 read_stick(const Input *input, SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
    Vec2 stick = {read_axis(input, x), read_axis(input, y)};
    double push = (vec2_length(stick) - dead_zone) / (1 - dead_zone);
    return vec2_scale(vec2_unit(stick), CLAMP(push, 0, 1));
}

CameraAngles input_take_turn(Input *input, double seconds, double zoom) {
    Vec2 stick = read_stick(input, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
    /* Squared, for fine aim near the middle. */
    Vec2 turn = vec2_add(vec2_scale(input->mouse, -mouse_turn),
                         vec2_scale(stick, -vec2_length(stick) * stick_turn * seconds));
    input->mouse = (Vec2){0};
    turn.x += read_keys(input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT) * key_turn * seconds;
    turn.y += read_keys(input, ACTION_LOOK_UP, ACTION_LOOK_DOWN) * key_look * seconds;
    turn = vec2_scale(turn, 1 / MAX(zoom, 1));
    return (CameraAngles){
        turn.x, turn.y, read_keys(input, ACTION_ROLL_RIGHT, ACTION_ROLL_LEFT) * key_roll * seconds};
}

Controls input_controls(const Input *input) {
    Vec2 stick = read_stick(input, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
    return (Controls){.forward = read_keys(input, ACTION_FORWARD, ACTION_BACK) - stick.y,
                      .right = read_keys(input, ACTION_STEP_RIGHT, ACTION_STEP_LEFT) + stick.x,
                      .up = read_keys(input, ACTION_FLY_UP, ACTION_FLY_DOWN),
                      .run = is_held(input, ACTION_RUN) ||
                             read_axis(input, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > 0.5,
                      .crouch = is_held(input, ACTION_CROUCH),
                      .jump = is_held(input, ACTION_JUMP)};
}
