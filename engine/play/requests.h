/* The link's requests, one JSON object each, and their replies. */
#pragma once

#include "engine/play/session.h"

/* Carries out one request and appends its reply, with no line end. A bad one changes nothing. */
void request_answer(Session *session, const char *text, gsize size, GString *reply);
