#include "formats/base/json_text.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Most numbers in a map are whole, and printf() would be most of the time that saving takes. */
static void append_whole(GString *out, gint64 number) {
    char digits[24];
    char *first = digits + sizeof digits;
    guint64 rest = number < 0 ? -(guint64)number : (guint64)number;
    do {
        *--first = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        *--first = '-';
    g_string_append_len(out, first, digits + sizeof digits - first);
}

void json_text_append_number(GString *out, double number) {
    g_assert(isfinite(number));
    if (fabs(number) < 1e15 && number == trunc(number)) {
        append_whole(out, (gint64)number);
        return;
    }
    /* %g drops trailing zeros, so DBL_DIG digits also find any shorter form of a normal number. */
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    for (int digits = isnormal(number) ? DBL_DIG : 1; digits <= DBL_DECIMAL_DIG; digits++) {
        char format[8];
        g_snprintf(format, sizeof format, "%%.%dg", digits);
        if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, format, number), NULL) == number)
            break;
    }
    const char *exponent = strchr(text, 'e');
    g_string_append_len(out, text, exponent ? exponent + 1 - text : -1);
    if (exponent)
        append_whole(out, strtol(exponent + 1, NULL, 10));
}

static void append_escape(GString *out, char character) {
    static const char plain[] = "\"\\\n\r\t";
    static const char escaped[] = "\"\\nrt";
    const char *found = memchr(plain, character, sizeof plain - 1);
    if (found)
        g_string_append_printf(out, "\\%c", escaped[found - plain]);
    else
        g_string_append_printf(out, "\\u%04x", character);
}

void json_text_append_bytes(GString *out, const char *text, gsize size) {
    g_string_append_c(out, '"');
    const char *run = text;
    for (const char *at = text; at < text + size; at++) {
        if ((guchar)*at >= ' ' && *at != '"' && *at != '\\')
            continue;
        g_string_append_len(out, run, at - run);
        append_escape(out, *at);
        run = at + 1;
    }
    g_string_append_len(out, run, text + size - run);
    g_string_append_c(out, '"');
}

void json_text_append_string(GString *out, const char *text) {
    g_autofree char *mended = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    text = mended ? mended : text;
    json_text_append_bytes(out, text, strlen(text));
}
