/* The commands of the Styles panel. */
#pragma once

#include "editor/ui/core/editor.h"

bool style_panel_can_save(const Editor *editor);

/* Asks for a name, and saves the style of the first selected room under it. */
void style_panel_save(Editor *editor);
