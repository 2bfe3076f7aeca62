/* The two notebooks that hold the panels in panels.def as tabs. */
#pragma once

#include "editor/ui/core/editor.h"

/* Puts a panel, if there is one of that untranslated title, at a place among a dock's tabs. That
 * title is also its widget's name. */
void panel_move(const Editor *editor, const char *title, GtkNotebook *dock, int place);
