/* GError, and the failures that end play. g_prefix_error() is with the strings. */
#include "engine/web/host.h"

#include <glib.h>

/* The engine has one domain. */
GQuark g_quark_from_static_string(G_GNUC_UNUSED const gchar *string) {
    return 1;
}

GError *g_error_new_valist(GQuark domain, gint code, const gchar *format, va_list args) {
    return g_memdup2(&(GError){domain, code, g_strdup_vprintf(format, args)}, sizeof(GError));
}

void g_error_free(GError *error) {
    g_free(error->message);
    g_free(error);
}

void g_propagate_error(GError **dest, GError *src) {
    if (dest && !*dest)
        *dest = src;
    else
        g_error_free(src);
}

void g_assertion_message_expr(G_GNUC_UNUSED const char *domain, const char *file, int line,
                              G_GNUC_UNUSED const char *func, const char *expr) {
    host_fail(g_strdup_printf("%s:%d: %s", file, line, expr ? expr : "not to be reached"));
}
