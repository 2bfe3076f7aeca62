#include "formats/base/display_text.h"

#include <stdbool.h>
#include <string.h>

enum { WORD_LENGTH = 48, REPLACEMENT_CHARACTER = 0xfffd };

static bool is_noncharacter(gunichar character) {
    return (character >= 0xfdd0 && character <= 0xfdef) || (character & 0xfffe) == 0xfffe;
}

static bool is_control(gunichar character) {
    GUnicodeType type = g_unichar_type(character);
    return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
           type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static char *replace_undrawable(const char *text, bool keeps_lines) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *out = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_noncharacter(character))
            character = REPLACEMENT_CHARACTER;
        else if (is_control(character) && !(keeps_lines && character == '\n'))
            character = ' ';
        g_string_append_unichar(out, character);
    }
    return g_string_free(out, false);
}

/* Both ends stay, since names that are alike often differ only in the last few letters. */
static void append_shortened(GString *out, const char *text, gsize size, glong length) {
    if (g_utf8_strlen(text, (gssize)size) <= length) {
        g_string_append_len(out, text, (gssize)size);
        return;
    }
    const char *tail = g_utf8_offset_to_pointer(text + size, -((length - 1) / 2));
    g_string_append_len(out, text, g_utf8_offset_to_pointer(text, length / 2) - text);
    g_string_append_len(g_string_append(out, "…"), tail, text + size - tail);
}

static char *shorten(const char *text, glong length) {
    GString *out = g_string_new(NULL);
    append_shortened(out, text, strlen(text), length);
    return g_string_free(out, false);
}

char *display_line(const char *text, glong length) {
    g_autofree char *plain = text ? replace_undrawable(text, false) : NULL;
    return plain ? shorten(plain, length) : NULL;
}

char *display_paragraphs(const char *text, glong length) {
    if (!text)
        return NULL;
    g_autofree char *plain = replace_undrawable(text, true);
    g_autoptr(GString) words = g_string_new(NULL);
    for (const char *at = plain; *at;) {
        gsize size = strcspn(at, " \n/");
        append_shortened(words, at, size, WORD_LENGTH);
        at += size;
        if (*at)
            g_string_append_c(words, *at++);
    }
    return shorten(words->str, length);
}
