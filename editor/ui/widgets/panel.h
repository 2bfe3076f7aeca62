/* The side panels. To add one, define a SidePanel in a file under panels/, and name it in
 * panels.def. Panels in one dock share it as tabs, which the user may drag to the other dock. */
#pragma once

#include "editor/ui/core/editor.h"

typedef struct SidePanel {
    const char *title; /* marked with N_() */
    const char *dock;  /* "upper_dock" or "lower_dock" */
    GtkWidget *(*create)(Editor *editor);
} SidePanel;

/* Changes the text of the tab that holds the panel's widget. */
void panel_set_title(GtkWidget *widget, const char *title);

/* A label at the start of its space, in a CSS class if that is not NULL. */
GtkWidget *panel_label_new(const char *text, const char *style_class);

/* For text that may hold names. It leaves the same text be, to save laying the window out. */
void label_set_if_new(GtkLabel *label, const char *text);

/* A search field for the top of a panel. `prompt` is its name too. */
GtkWidget *panel_search_new(const char *prompt);

/* The search field that stands over the widget in its panel or popover, or NULL. */
GtkEntry *panel_find_search(GtkWidget *widget);

/* Brings the panel that holds the widget to the front. */
void panel_present(GtkWidget *widget);
