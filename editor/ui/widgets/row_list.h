/* A list of one-line rows that holds no text, and asks for that of the rows in view. It stays quick
 * at any length. */
#pragma once

#include "editor/ui/core/editor.h"

/* The list frees the strings. */
typedef struct RowText {
    char *name;
    char *detail; /* dim, at the end of the row; or NULL */
    bool is_dim;
} RowText;

typedef struct RowSource {
    RowText (*describe)(guint index, void *data);
    void (*choose)(guint index, void *data); /* the user has clicked it, or moved to it */
    void *data;
} RowSource;

/* `name` is for screen readers. */
GtkWidget *row_list_new(const char *name, RowSource source);

/* Call it whenever the rows' text changes too. `marked` is the row to highlight, or -1. */
void row_list_show(GtkWidget *list, guint count, int marked);
