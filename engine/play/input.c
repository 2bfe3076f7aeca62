#include "engine/play/input.h"

/* In degrees: for each count of the mouse, and a second. */
static const double mouse_turn = 0.12, key_turn = 140, key_look = 90, key_roll = 90;
static const double stick_turn = 200;

/* A stick at rest is never quite in the middle. */
static const double dead_zone = 0.2;

static double read_keys(const Input *input, InputAction more, InputAction less) {
    return (double)input->held[more] - input->held[less];
}

static Vec2 read_stick(Vec2 stick) {
    double push = (vec2_length(stick) - dead_zone) / (1 - dead_zone);
    return vec2_scale(vec2_unit(stick), CLAMP(push, 0, 1));
}

CameraAngles input_turn(const Input *input, double seconds, double gain) {
    Vec2 stick = read_stick(input->look_stick);
    /* Squared, for fine aim near the middle. */
    Vec2 turn = vec2_add(vec2_scale(input->mouse, -mouse_turn),
                         vec2_scale(stick, -vec2_length(stick) * stick_turn * seconds));
    turn.x += read_keys(input, ACTION_TURN_LEFT, ACTION_TURN_RIGHT) * key_turn * seconds;
    turn.y += read_keys(input, ACTION_LOOK_UP, ACTION_LOOK_DOWN) * key_look * seconds;
    turn = vec2_scale(turn, gain);
    return (CameraAngles){
        turn.x, turn.y, read_keys(input, ACTION_ROLL_RIGHT, ACTION_ROLL_LEFT) * key_roll * seconds};
}

Controls input_controls(const Input *input) {
    Vec2 stick = read_stick(input->move_stick);
    return (Controls){.forward = read_keys(input, ACTION_FORWARD, ACTION_BACK) - stick.y,
                      .right = read_keys(input, ACTION_STEP_RIGHT, ACTION_STEP_LEFT) + stick.x,
                      .up = read_keys(input, ACTION_FLY_UP, ACTION_FLY_DOWN),
                      .run = input->held[ACTION_RUN],
                      .crouch = input->held[ACTION_CROUCH],
                      .jump = input->held[ACTION_JUMP]};
}
