#include "engine/app/window/bindings.h"

#include "engine/app/window/orders.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name

static const struct {
    SDL_Scancode key, other_key;
    SDL_GameControllerButton button;
} bindings[ACTION_COUNT] = {
    [ACTION_FORWARD] = {KEY(W), KEY(UP), BUTTON(INVALID)},
    [ACTION_BACK] = {KEY(S), KEY(DOWN), BUTTON(INVALID)},
    [ACTION_STEP_LEFT] = {KEY(A), KEY(A), BUTTON(INVALID)},
    [ACTION_STEP_RIGHT] = {KEY(D), KEY(D), BUTTON(INVALID)},
    [ACTION_TURN_LEFT] = {KEY(LEFT), KEY(LEFT), BUTTON(INVALID)},
    [ACTION_TURN_RIGHT] = {KEY(RIGHT), KEY(RIGHT), BUTTON(INVALID)},
    [ACTION_LOOK_UP] = {KEY(Q), KEY(Q), BUTTON(INVALID)},
    [ACTION_LOOK_DOWN] = {KEY(E), KEY(E), BUTTON(INVALID)},
    [ACTION_ROLL_LEFT] = {KEY(Z), KEY(KP_7), BUTTON(LEFTSHOULDER)},
    [ACTION_ROLL_RIGHT] = {KEY(X), KEY(KP_9), BUTTON(RIGHTSHOULDER)},
    [ACTION_FLY_UP] = {KEY(PAGEUP), KEY(KP_MINUS), BUTTON(DPAD_UP)},
    [ACTION_FLY_DOWN] = {KEY(PAGEDOWN), KEY(KP_PLUS), BUTTON(DPAD_DOWN)},
    [ACTION_JUMP] = {KEY(SPACE), KEY(SPACE), BUTTON(A)},
    [ACTION_CROUCH] = {KEY(B), KEY(LCTRL), BUTTON(B)},
    [ACTION_RUN] = {KEY(LSHIFT), KEY(RSHIFT), BUTTON(LEFTSTICK)},
    [ACTION_SHRINK_VIEW] = {KEY(MINUS), KEY(MINUS), BUTTON(INVALID)},
    [ACTION_GROW_VIEW] = {KEY(EQUALS), KEY(EQUALS), BUTTON(INVALID)},
    [ACTION_BRIGHTEN] = {KEY(O), KEY(O), BUTTON(INVALID)},
    [ACTION_DARKEN] = {KEY(P), KEY(P), BUTTON(INVALID)},
    [ACTION_LENGTHEN_FOCUS] = {KEY(Y), KEY(Y), BUTTON(DPAD_RIGHT)},
    [ACTION_SHORTEN_FOCUS] = {KEY(U), KEY(U), BUTTON(DPAD_LEFT)},
    [ACTION_USE] = {KEY(F), KEY(F), BUTTON(X)},
    [ACTION_WALK_OR_FLY] = {KEY(TAB), KEY(TAB), BUTTON(Y)},
    [ACTION_LEVEL_VIEW] = {KEY(C), KEY(KP_5), BUTTON(RIGHTSTICK)},
    [ACTION_LIGHT] = {KEY(L), KEY(L), BUTTON(INVALID)},
    [ACTION_STATISTICS] = {KEY(T), KEY(T), BUTTON(BACK)},
    [ACTION_TEXTURING] = {KEY(I), KEY(I), BUTTON(INVALID)},
    [ACTION_RIPPLE] = {KEY(R), KEY(R), BUTTON(INVALID)},
    [ACTION_EDGES] = {KEY(V), KEY(V), BUTTON(INVALID)},
    [ACTION_HIGHLIGHT] = {KEY(H), KEY(H), BUTTON(INVALID)},
    [ACTION_HELP] = {KEY(F1), KEY(F1), BUTTON(START)},
    [ACTION_FULL_SCREEN] = {KEY(F11), KEY(F11), BUTTON(INVALID)},
    [ACTION_FLOAT] = {KEY(F10), KEY(F10), BUTTON(INVALID)},
    [ACTION_SCREENSHOT] = {KEY(F12), KEY(F12), BUTTON(INVALID)},
    [ACTION_ESCAPE] = {KEY(ESCAPE), KEY(ESCAPE), BUTTON(INVALID)},
};

/* Half a row of the list: the first keys of up to two actions, then any others in words. */
typedef struct Entry {
    Action first, second;
    const char *keys, *does;
} Entry;

static const Entry list[][2] = {
    {{0, 0, "MOVING", ""}, {0, 0, "SEEING", ""}},
    {{ACTION_FORWARD, ACTION_BACK, "", "Forward, back"}, {ACTION_LIGHT, 0, "", "Lighting"}},
    {{ACTION_STEP_LEFT, ACTION_STEP_RIGHT, "", "Step left, right"},
     {ACTION_STATISTICS, 0, "", "Frame rate, sectors and portals"}},
    {{0, 0, "Left  Right, mouse", "Turn"},
     {ACTION_TEXTURING, 0, "", "Texturing: fast, exact, interpolated"}},
    {{ACTION_LOOK_UP, ACTION_LOOK_DOWN, ", mouse", "Look up, down"},
     {ACTION_SHRINK_VIEW, ACTION_GROW_VIEW, "", "Shrink, grow the view"}},
    {{ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT, ", keypad 7  9", "Roll left, right"},
     {ACTION_BRIGHTEN, ACTION_DARKEN, "", "Brighter, darker"}},
    {{ACTION_LEVEL_VIEW, 0, ", keypad 5", "Level the view"},
     {ACTION_LENGTHEN_FOCUS, ACTION_SHORTEN_FOCUS, "", "Longer, shorter focal length"}},
    {{0, 0, "Tab", "Walk or fly"}, {ACTION_RIPPLE, 0, "", "Underwater ripple"}},
    {{0, 0, "PgUp  PgDn, keypad -  +", "Fly up, down"},
     {ACTION_EDGES, 0, "", "Sector and portal edges"}},
    {{0, 0, "Space", "Jump"}, {0, 0, "F1", "This list"}},
    {{ACTION_CROUCH, 0, ", Ctrl", "Crouch"}, {0, 0, "F10  F11", "Stay on top, full screen"}},
    {{0, 0, "Shift", "Run"}, {0, 0, "F12", "Screenshot"}},
    {{ACTION_USE, 0, "", "Use"}, {0, 0, "Esc", "Release the mouse, then quit"}},
};

static const char controller_list[] = "\n\nCONTROLLER\t\n"
                                      "Left stick, right stick\tMove, look\tA  B\tJump, crouch\n"
                                      "Right trigger\tRun\tX  Y\tUse, walk or fly\n"
                                      "Shoulders\tRoll\tD-pad\tFly up, down; focal length";

Action binding_of_key(SDL_Scancode key) {
    key = key == KEY(RCTRL) ? KEY(LCTRL) : key;
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if (bindings[action].key == key || bindings[action].other_key == key)
            return action;
    }
    return ACTION_NONE;
}

Action binding_of_button(SDL_GameControllerButton button) {
    for (Action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if (bindings[action].button == button)
            return action;
    }
    return ACTION_NONE;
}

bool binding_is_held(Action action, SDL_GameController *controller, bool hears_keys) {
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    SDL_GameControllerButton button = bindings[action].button;
    if (controller && button != BUTTON(INVALID) && SDL_GameControllerGetButton(controller, button))
        return true;
    return hears_keys && (keys[bindings[action].key] || keys[bindings[action].other_key] ||
                          (action == ACTION_CROUCH && keys[KEY(RCTRL)]));
}

/* A key of another alphabet goes by the Latin letter that is printed beside it. */
static const char *key_label(Action action) {
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(bindings[action].key));
    return *label && g_str_is_ascii(label) ? label : SDL_GetScancodeName(bindings[action].key);
}

static void append_entry(GString *text, const Entry *entry, bool edits) {
    if (entry->first)
        g_string_append(text, key_label(entry->first));
    if (entry->second)
        g_string_append_printf(text, "  %s", key_label(entry->second));
    bool is_taken = edits && entry->first == ACTION_CROUCH;
    g_string_append_printf(text, "%s\t%s", is_taken ? "" : entry->keys, entry->does);
}

char *bindings_describe(bool has_controller, bool edits) {
    GString *text = g_string_new(NULL);
    for (gsize row = 0; row < G_N_ELEMENTS(list); row++) {
        g_string_append(text, row > 0 ? "\n" : "");
        append_entry(text, &list[row][0], edits);
        g_string_append_c(text, '\t');
        append_entry(text, &list[row][1], edits);
    }
    g_string_append(text, edits ? orders_list : "");
    g_string_append(text, has_controller ? controller_list : "");
    return g_string_free(text, false);
}
