/* A popover in which to search for a texture, or to pick one by its picture. */
#pragma once

#include "editor/ui/core/editor.h"

/* It points at `area` of the widget, or with NULL at all of it, and lasts until that widget has
 * another. `id` is NULL for no texture. */
void texture_sheet_pop_up(Editor *editor, GtkWidget *beside, const GdkRectangle *area,
                          void (*chosen)(const char *id, void *data), void *data);
