/* Offers back the unsaved work of editors that died. */
#pragma once

#include "editor/ui/core/editor.h"

/* Call it for the first window. It asks once the main loop is idle, and may open more windows. */
void recovery_offer_start(Editor *editor);
