/* Lengths, areas and angles as a designer reads and types them: in units, or in metres. */
#pragma once

#include "formats/geometry/vector.h"

#include <glib.h>
#include <stdbool.h>

/* Reads a number with a decimal comma or point, in any locale, and the spaces round it. Returns
 * the text that follows, or NULL if there is no number. */
const char *measure_read_number(const char *text, double *number);

/* The same for a length, which it gives in units. "m", "cm", "mm" or "u" after it overrides
 * `in_metres`. */
const char *measure_read_length(const char *text, bool in_metres, double *units);

/* The same for a width and a depth, as in "4x3m", or one length for both. A unit that only one of
 * them has is the other's too. */
const char *measure_read_size(const char *text, bool in_metres, Vec2 *size);

/* "80", or "2.5 m". Free with g_free(). */
char *measure_format_length(double units, bool in_metres);

/* Always in square metres, since square units mean little to anyone. Free with g_free(). */
char *measure_format_area(double square_units);
