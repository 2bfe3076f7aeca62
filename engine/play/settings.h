/* What the user can switch and adjust in the picture. */
#pragma once

#include "engine/play/input.h"
#include "engine/view/game_view.h"

typedef struct Settings {
    DrawOptions draw_options;
    int view_tenths;  /* of the window's width and height */
    int gamma_tenths; /* more is brighter */
    bool ripples, shows_statistics, shows_help, hides_highlight;
} Settings;

Settings settings_from_options(const DrawOptions *draw_options);

/* Carries out an action that is about the picture, and returns a new line of text that says what it
 * did, or NULL if there is no need. */
char *settings_adjust(Settings *settings, InputAction action);

/* Sizes the picture for a window, and returns how many times its frame is to be enlarged. */
double settings_fit(Settings *settings, Vec2 window);

/* The focal length as a share of that of a field of view of 90 degrees. */
static inline double settings_zoom(const Settings *settings) {
    return focal_length_from_fov(2, settings->draw_options.fov_degrees);
}
