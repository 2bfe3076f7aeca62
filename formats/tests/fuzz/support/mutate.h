/* Random bytes seldom leave a text readable, and so seldom reach the code behind its reader. */
#pragma once

#include <glib.h>

/* Alters a number or a quoted string, or repeats or drops a line. */
void mutate_text(GString *text, GRand *random);
