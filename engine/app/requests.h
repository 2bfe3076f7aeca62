/* The link's requests, one JSON object each, and their replies. */
#pragma once

#include "engine/app/stage.h"

/* Carries out one request and appends its reply, with no line end. A bad one changes nothing. */
void request_answer(Stage *stage, const char *text, gsize size, GString *reply);

void reply_append_error(GString *reply, const char *message);

/* Appends the `camera` object of replies and events. */
void reply_append_camera(GString *reply, const Game *game);

/* Appends the `target` of replies and events: an object, or null. */
void reply_append_target(GString *reply, const Target *target);
