/* The one error domain. A message names the place and the cause, and what would mend it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define ENFILADE_ERROR (g_quark_from_static_string("enfilade-error"))

typedef enum {
    ENFILADE_ERROR_INVALID, /* input that cannot be read */
    ENFILADE_ERROR_LIMIT,   /* input past a stated limit */
    ENFILADE_ERROR_REFUSED, /* an operation that makes no sense on this map */
    ENFILADE_ERROR_CHANGED, /* something else wrote the file after it was read */
} EnfiladeError;

/* Sets `error` and returns false, so that a failure is one statement. */
bool error_set(GError **error, EnfiladeError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
