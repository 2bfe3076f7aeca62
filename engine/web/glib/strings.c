/* C strings and GString. WASI has only the C locale, so its own functions serve for numbers. */
#include "engine/web/host.h"

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* The result of a function's own format and arguments, as a new string `text`. */
#define FORMAT_ARGUMENTS(format)                                                                   \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    char *text = g_strdup_vprintf(format, arguments);                                              \
    va_end(arguments)

gchar *g_strndup(const gchar *str, gsize n) {
    return str ? strncpy(g_malloc0(n + 1), str, n) : NULL;
}

gchar *g_strdup(const gchar *str) {
    return str ? g_memdup2(str, strlen(str) + 1) : NULL;
}

gchar *g_strdup_vprintf(const gchar *format, va_list args) {
    char *text = NULL;
    int length = vasprintf(&text, format, args);
    g_assert(length >= 0);
    return text;
}

gchar *g_strdup_printf(const gchar *format, ...) {
    FORMAT_ARGUMENTS(format);
    return text;
}

gint g_snprintf(gchar *string, gulong n, gchar const *format, ...) {
    FORMAT_ARGUMENTS(format);
    int length = snprintf(string, n, "%s", text);
    g_free(text);
    return length;
}

int g_strcmp0(const char *str1, const char *str2) {
    return str1 && str2 ? strcmp(str1, str2) : (str1 != NULL) - (str2 != NULL);
}

gboolean g_str_has_prefix(const gchar *str, const gchar *prefix) {
    return strncmp(str, prefix, strlen(prefix)) == 0;
}

gchar *g_strjoinv(const gchar *separator, gchar **str_array) {
    GString *joined = g_string_new(NULL);
    for (char **part = str_array; *part; part++)
        g_string_append_printf(joined, "%s%s", part > str_array ? separator : "", *part);
    return g_string_free(joined, false);
}

gdouble g_ascii_strtod(const gchar *nptr, gchar **endptr) {
    return strtod(nptr, endptr);
}

guint64 g_ascii_strtoull(const gchar *nptr, gchar **endptr, guint base) {
    return strtoull(nptr, endptr, (int)base);
}

gboolean g_ascii_string_to_unsigned(const gchar *str, guint base, guint64 min, guint64 max,
                                    guint64 *out_num, GError **error) {
    g_assert(base == 10 && max < G_MAXUINT64 && !error);
    char *end;
    guint64 number = strtoull(str, &end, 10);
    if (!g_ascii_isdigit(*str) || *end || number < min || number > max)
        return false;
    *out_num = number;
    return true;
}

gchar *g_ascii_formatd(gchar *buffer, gint buf_len, const gchar *format, gdouble d) {
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    snprintf(buffer, (gsize)buf_len, format, d);
    return buffer;
}

GString *g_string_append_len(GString *string, const gchar *val, gssize len) {
    gsize size = len < 0 ? strlen(val) : (gsize)len;
    if (string->len + size >= string->allocated_len) {
        string->allocated_len = MAX(2 * string->allocated_len, string->len + size + 1);
        string->str = g_realloc(string->str, string->allocated_len);
    }
    memcpy(string->str + string->len, val, size);
    string->str[string->len += size] = '\0';
    return string;
}

GString *g_string_append(GString *string, const gchar *val) {
    return g_string_append_len(string, val, -1);
}

/* GLib's header calls this to append. */
GString *g_string_insert_c(GString *string, gssize pos, gchar c) {
    g_assert(pos < 0);
    return g_string_append_len(string, &c, 1);
}

void g_string_append_printf(GString *string, const gchar *format, ...) {
    FORMAT_ARGUMENTS(format);
    g_string_append(string, text);
    g_free(text);
}

GString *g_string_truncate(GString *string, gsize len) {
    string->len = MIN(len, string->len);
    string->str[string->len] = '\0';
    return string;
}

GString *g_string_new(const gchar *init) {
    return g_string_append(g_new0(GString, 1), init ? init : "");
}

gchar *g_string_free(GString *string, gboolean free_segment) {
    char *text = string->str;
    g_free(string);
    if (free_segment)
        g_clear_pointer(&text, g_free);
    return text;
}

void g_prefix_error(GError **err, const gchar *format, ...) {
    if (!err || !*err)
        return;
    FORMAT_ARGUMENTS(format);
    g_autofree char *message = (*err)->message;
    (*err)->message = g_strdup_printf("%s%s", text, message);
    g_free(text);
}

/* A failed assertion ends play. */
void g_assertion_message_expr(G_GNUC_UNUSED const char *domain, const char *file, int line,
                              G_GNUC_UNUSED const char *func, const char *expr) {
    host_fail(g_strdup_printf("%s:%d: %s", file, line, expr ? expr : "not to be reached"));
}
