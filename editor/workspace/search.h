/* How a search field's text finds names. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The form in which names and queries are compared, whatever their case. */
char *search_fold(const char *text);

/* Whether each word of the query is somewhere in the name. Both are folded. */
bool search_matches(const char *name, const char *query);
