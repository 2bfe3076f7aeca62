/* The engine's window. This folder is the only code that knows SDL. */
#pragma once

#include "engine/app/feeds.h"

/* Plays until the user quits or the link ends. Fails if there is no display. */
bool window_run(Feeds *feeds, GError **error);
