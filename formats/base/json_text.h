/* Canonical JSON text: the same bytes in every locale, which Jansson's writer does not give with
 * the shortest numbers. */
#pragma once

#include <glib.h>

/* The fewest digits that read back equal; -0 is 0. The number must be finite. */
void json_text_append_number(GString *out, double number);

/* Quoted and escaped. Bytes that are not UTF-8, as in some file names, become U+FFFD. */
void json_text_append_string(GString *out, const char *text);

/* The same for UTF-8 that is known to be valid, and may hold NULs. */
void json_text_append_bytes(GString *out, const char *text, gsize size);
