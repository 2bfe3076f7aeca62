/* How a search field's text finds names. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The form in which names and queries are compared, whatever their case. */
char *search_fold(const char *text);

/* Whether each word of the query is somewhere in the name. Both are folded. */
bool search_matches(const char *name, const char *query);

/* How well such a query fits, for putting the best first: 0 if it is the name, 1 if it begins the
 * name, 2 if it begins a word of it, 3 if it matches otherwise, and 4 if it does not. */
int search_rank(const char *name, const char *query);
