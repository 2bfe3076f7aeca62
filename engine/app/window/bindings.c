#include "engine/app/window/bindings.h"

#include "engine/app/window/edit_commands.h"

static const struct {
    InputAction action;
    SDL_Scancode key;
} keys[] = {
#define KEY(action, scancode, code) {ACTION_##action, SDL_SCANCODE_##scancode},
#include "engine/play/actions.def"
};

static const InputAction buttons[SDL_CONTROLLER_BUTTON_MAX] = {
#define BUTTON(action, name, number) [SDL_CONTROLLER_BUTTON_##name] = ACTION_##action,
#include "engine/play/actions.def"
};

/* Half a row of the list: the first keys of up to two actions, then any others in words. */
typedef struct Entry {
    InputAction first, second;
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

InputAction binding_of_key(SDL_Scancode key) {
    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i].key == key)
            return keys[i].action;
    return ACTION_NONE;
}

InputAction binding_of_button(SDL_GameControllerButton button) {
    return (gsize)button < G_N_ELEMENTS(buttons) ? buttons[button] : ACTION_NONE;
}

void bindings_read(SDL_GameController *controller, bool hears_keys, bool held[ACTION_COUNT]) {
    const Uint8 *is_down = SDL_GetKeyboardState(NULL);
    for (gsize i = 0; hears_keys && i < G_N_ELEMENTS(keys); i++)
        held[keys[i].action] |= is_down[keys[i].key];
    for (int button = 0; controller && button < SDL_CONTROLLER_BUTTON_MAX; button++)
        held[buttons[button]] |= SDL_GameControllerGetButton(controller, button);
}

/* A key of another alphabet goes by the Latin letter that is printed beside it. */
static const char *key_label(InputAction action) {
    gsize first = 0;
    while (first + 1 < G_N_ELEMENTS(keys) && keys[first].action != action)
        first++;
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(keys[first].key));
    return *label && g_str_is_ascii(label) ? label : SDL_GetScancodeName(keys[first].key);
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
    g_string_append(text, edits ? edit_commands_help : "");
    g_string_append(text, has_controller ? controller_list : "");
    return g_string_free(text, false);
}
