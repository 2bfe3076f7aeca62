/* GError. g_prefix_error() is with the strings. */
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
