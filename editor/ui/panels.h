/* The side panels. To add one, define a Panel in a file under panels/, and name it in panels.def.
 * Panels in one dock share it as tabs. */
#pragma once

#include "editor/ui/editor.h"

typedef struct Panel {
    const char *title; /* marked with N_() */
    const char *dock;  /* "upper_dock" or "lower_dock" */
    GtkWidget *(*create)(Editor *editor);
} Panel;

/* Changes the text of the tab that holds the panel's widget. */
void panel_set_title(GtkWidget *widget, const char *title);

/* A label at the start of its space, in a CSS class if that is not NULL. */
GtkWidget *panel_label_new(const char *text, const char *style_class);
