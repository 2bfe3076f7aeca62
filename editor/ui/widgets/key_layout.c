#include "editor/ui/widgets/key_layout.h"

#include <stdbool.h>
#include <string.h>

/* A US keyboard. X11 and Wayland number keys alike. */
static const struct {
    guint first;
    const char *keys;
} ROWS[] = {{10, "1234567890-="}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};

static char us_character_at(guint keycode) {
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++)
        if (keycode >= ROWS[i].first && keycode < ROWS[i].first + strlen(ROWS[i].keys))
            return ROWS[i].keys[keycode - ROWS[i].first];
    return '\0';
}

/* In the layout that was in use for the event. 0 unless it is ASCII. */
static char character_at(const GdkEventKey *event, guint keycode, GdkModifierType modifiers) {
    GdkKeymap *keymap = gdk_keymap_get_for_display(gdk_window_get_display(event->window));
    guint keyval = 0;
    gdk_keymap_translate_keyboard_state(keymap, keycode, modifiers, event->group, &keyval, NULL,
                                        NULL, NULL);
    return (char)(keyval < 128 ? keyval : 0);
}

/* Without Shift, since Hebrew has Latin capitals there. */
static bool has_latin_letters(const GdkEventKey *event) {
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        for (guint key = 0; ROWS[i].keys[key]; key++)
            if (g_ascii_isalpha(character_at(event, ROWS[i].first + key, 0)))
                return true;
    }
    return false;
}

char key_layout_stand_in(const GdkEventKey *event) {
    if (!has_latin_letters(event))
        return us_character_at(event->hardware_keycode);
    char shifted = character_at(event, event->hardware_keycode, GDK_SHIFT_MASK);
    return (char)(g_ascii_isdigit(shifted) ? shifted : 0);
}
