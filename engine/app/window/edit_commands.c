#include "engine/app/window/edit_commands.h"

const char edit_commands_help[] =
    "\n\nEDITING\t\n"
    "Click\tSelect; Shift adds\tCtrl+C\tCopy the texture\n"
    "Ctrl+click\tSelect the portal in front\tCtrl+V\tPaste it; Shift: the whole room\n"
    "Wheel\tRaise, lower by 8; Shift: 1\tCtrl+arrows\tNudge it by 1; Shift: 8\n"
    "Right button\tHold or tap to look around\tCtrl+Z  Ctrl+Y\tUndo, redo\n"
    "H\tHide the outline and label\tCtrl+S\tSave";

/* Each goes with Ctrl. */
static const struct {
    SDL_Keycode key;
    SDL_Scancode place;
    bool repeats;
    EditCommand command;
} chords[] = {
    {SDLK_c, SDL_SCANCODE_C, false, {.verb = "copy"}},
    {SDLK_v, SDL_SCANCODE_V, false, {.verb = "paste"}},
    {SDLK_s, SDL_SCANCODE_S, false, {.verb = "save"}},
    {SDLK_z, SDL_SCANCODE_Z, true, {.verb = "undo"}},
    {SDLK_y, SDL_SCANCODE_Y, true, {.verb = "redo"}},
    {SDLK_LEFT, SDL_SCANCODE_LEFT, true, {"nudge", .by = {-1, 0}}},
    {SDLK_RIGHT, SDL_SCANCODE_RIGHT, true, {"nudge", .by = {1, 0}}},
    {SDLK_UP, SDL_SCANCODE_UP, true, {"nudge", .by = {0, 1}}},
    {SDLK_DOWN, SDL_SCANCODE_DOWN, true, {"nudge", .by = {0, -1}}},
};

/* Shortcuts go by their letters, as in the editor, and by place in any other alphabet. */
static EditCommand edit_command_of_key(const SDL_KeyboardEvent *event) {
    const SDL_Keysym *key = &event->keysym;
    /* The editor's key, for when the pointer is over its plan but this window has the focus. */
    if (key->scancode == SDL_SCANCODE_F6 && !event->repeat)
        return (EditCommand){.verb = "preview-here"};
    bool is_latin = key->sym > 0 && key->sym < 128;
    for (gsize i = 0; key->mod & KMOD_CTRL && i < G_N_ELEMENTS(chords); i++)
        if ((is_latin ? key->sym == chords[i].key : key->scancode == chords[i].place) &&
            (chords[i].repeats || !event->repeat))
            return chords[i].command;
    return (EditCommand){0};
}

EditCommand edit_command_of_event(const SDL_Event *event, SDL_Keymod held) {
    EditCommand command = {0};
    if (event->type == SDL_KEYDOWN)
        command = edit_command_of_key(&event->key);
    else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT)
        command.verb = held & KMOD_CTRL ? "select-portal" : "select";
    else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0)
        command = (EditCommand){"raise", .by = {0, event->wheel.y}};
    command.shift = held & KMOD_SHIFT;
    return command;
}
