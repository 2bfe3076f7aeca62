/* What the editor's dialogs have in common. */
#pragma once

#include "editor/ui/core/editor.h"

/* Modal, with Cancel and a default button that answers GTK_RESPONSE_ACCEPT, around `content`. */
GtkDialog *dialog_new(GtkWindow *parent, const char *title, const char *accept_label,
                      GtkWidget *content);

/* A modal message with no buttons yet. `body` need not be valid UTF-8. */
GtkDialog *dialog_message_new(GtkWindow *parent, const char *heading, const char *body);

/* Waits to be closed. */
void dialog_show_failure(GtkWindow *parent, const char *heading, const GError *error);

/* Adds patterns such as "*.txt *.maze" to a filter, in any letter case. */
void dialog_filter_add_patterns(GtkFileFilter *filter, const char *patterns);

/* Runs a file chooser. Returns NULL if it is cancelled, and otherwise at least one path. */
GStrv dialog_choose_paths(GtkFileChooserNative *chooser);

/* Runs a chooser for saving. A name that is typed without `ending`, such as ".pdf", gets it. */
char *dialog_choose_output(GtkFileChooserNative *chooser, const char *stem, const char *ending);
