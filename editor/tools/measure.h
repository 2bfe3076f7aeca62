/* Lengths, areas and angles as a designer reads and types them: in units, or in metres. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads a number with a decimal comma or point, in any locale, and the spaces round it. Returns
 * the text that follows, or NULL if there is no number. */
const char *measure_read_number(const char *text, double *number);

/* The same for a length, which it gives in units. "m", "cm" or "u" after it overrides `in_metres`.
 */
const char *measure_read_length(const char *text, bool in_metres, double *units);

/* "80", or "2.5 m". Free with g_free(). */
char *measure_format_length(double units, bool in_metres);

/* Always in square metres, since square units mean little to anyone. Free with g_free(). */
char *measure_format_area(double square_units);
