/* Gives a set of things names that differ, even on a disk that ignores letter case. */
#pragma once

#include <glib.h>

/* Takes an array of strings from g_malloc. The first of each name keeps it; the others become
 * "name-2", "name-3" and so on, passing over any such name that is in the array already. */
void names_make_distinct(GPtrArray *names);
