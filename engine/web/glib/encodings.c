/* ASCII's classes, UTF-8 and base64. WASI's multibyte characters are always UTF-8. */
#include <glib.h>
#include <stdbool.h>
#include <wchar.h>

#pragma GCC diagnostic ignored "-Wpedantic" /* for ranges of indices */

enum { HEX = G_ASCII_PRINT | G_ASCII_XDIGIT };

/* Only the classes that the engine asks about. */
static const guint16 classes[256] = {
    ['\t' ... '\r'] = G_ASCII_SPACE, [' '] = G_ASCII_PRINT | G_ASCII_SPACE,
    ['!' ... '/'] = G_ASCII_PRINT,   ['0' ... '9'] = HEX | G_ASCII_DIGIT,
    [':' ... '@'] = G_ASCII_PRINT,   ['A' ... 'F'] = HEX,
    ['G' ... '`'] = G_ASCII_PRINT,   ['a' ... 'f'] = HEX,
    ['g' ... '~'] = G_ASCII_PRINT};
const guint16 *const g_ascii_table = classes;

static const gchar lengths[256] = {
    [0 ... 0xbf] = 1, [0xc0 ... 0xdf] = 2, [0xe0 ... 0xef] = 3, [0xf0 ... 0xff] = 4};
const gchar *const g_utf8_skip = lengths;

gint g_ascii_xdigit_value(gchar c) {
    return !g_ascii_isxdigit(c) ? -1 : g_ascii_isdigit(c) ? c - '0' : (c | ' ') - 'a' + 10;
}

gboolean g_unichar_iscntrl(gunichar c) {
    return c < ' ' || (c >= 0x7f && c < 0xa0);
}

gunichar g_utf8_get_char(const gchar *p) {
    wchar_t character = 0;
    mbtowc(&character, p, 4);
    return (gunichar)character;
}

GString *g_string_append_unichar(GString *string, gunichar wc) {
    char bytes[4];
    return g_string_append_len(string, bytes, wctomb(bytes, (wchar_t)wc));
}

gboolean g_utf8_validate_len(const gchar *str, gsize max_len, const gchar **end) {
    const char *at = str, *limit = str + max_len;
    for (int size;
         at < limit && (size = (signed char)*at > 0 ? 1 : mblen(at, (gsize)(limit - at))) > 0;)
        at += size;
    if (end)
        *end = at;
    return at == limit;
}

gboolean g_utf8_validate(const gchar *str, gssize max_len, const gchar **end) {
    return g_utf8_validate_len(str, max_len < 0 ? strlen(str) : (gsize)max_len, end);
}

gchar *g_utf8_make_valid(const gchar *str, gssize len) {
    GString *valid = g_string_new(NULL);
    const char *limit = str + (len < 0 ? strlen(str) : (gsize)len);
    for (const char *fault; !g_utf8_validate_len(str, (gsize)(limit - str), &fault);
         str = fault + 1)
        g_string_append(g_string_append_len(valid, str, fault - str), "\uFFFD");
    return g_string_free(g_string_append_len(valid, str, limit - str), false);
}

/* -1 for padding, and for whatever else is to be skipped. */
static int base64_value(char letter) {
    if (letter >= 'a')
        return letter <= 'z' ? letter - 'a' + 26 : -1;
    if (letter >= 'A')
        return letter <= 'Z' ? letter - 'A' : -1;
    return g_ascii_isdigit(letter) ? letter - '0' + 52
           : letter == '+'         ? 62
           : letter == '/'         ? 63
                                   : -1;
}

gsize g_base64_decode_step(const gchar *in, gsize len, guchar *out, gint *state, guint *save) {
    gsize size = 0;
    for (gsize i = 0; i < len; i++) {
        int value = base64_value(in[i]);
        if (value < 0)
            continue;
        *save = *save << 6 | (guint)value;
        *state += 6;
        if (*state >= 8)
            out[size++] = (guchar)(*save >> (*state -= 8));
    }
    return size;
}

guchar *g_base64_decode(const gchar *text, gsize *out_len) {
    gsize length = strlen(text);
    guchar *bytes = g_malloc(length / 4 * 3 + 3);
    *out_len = g_base64_decode_step(text, length, bytes, &(int){0}, &(guint){0});
    return bytes;
}
