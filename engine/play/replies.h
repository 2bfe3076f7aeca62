/* The parts of the link's replies and events, as JSON. */
#pragma once

#include "engine/view/picker.h"

void reply_append_error(GString *reply, const char *message);

/* Appends the `camera` object of replies and events. */
void reply_append_camera(GString *reply, const Game *game);

/* Appends the `target` of replies and events: an object, or null. */
void reply_append_target(GString *reply, const Pick *target);
