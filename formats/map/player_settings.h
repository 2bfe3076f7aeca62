/* The document's `player` key. */
#pragma once

#include "formats/map/limits.h"

#include <stdbool.h>

/* Lengths and speeds are at size 1, and heights are up from the feet. */
typedef struct PlayerSettings {
    double radius, height;
    double eye;
    double step;  /* the most that it climbs without a jump */
    double speed; /* of walking, in units a second */
    bool fly;     /* a published page lets it fly */
} PlayerSettings;

/* An initialiser. */
#define PLAYER_DEFAULTS                                                                            \
    { PLAYER_RADIUS, PLAYER_HEIGHT, PLAYER_EYE_HEIGHT, PLAYER_STEP_HEIGHT, PLAYER_SPEED, false }

bool player_settings_equal(const PlayerSettings *a, const PlayerSettings *b);
