#include "formats/convert/palette_text.h"

#include "formats/base/error.h"

#include <string.h>

#define SEPARATORS " \t,;\"'"

typedef enum { TEXT_HEX, TEXT_GIMP, TEXT_JASC } TextKind;

typedef struct Reader {
    TextKind kind;
    Palette *palette; /* a hex colour with alpha keeps all 32 bits until the end */
    bool has_alpha[PALETTE_MOST_COLOURS];
    bool names_paint_net;
    int jasc_lines; /* read so far of the two after the title */
    guint64 jasc_count;
} Reader;

static bool refuse_text(const char *text, const char *expected, GError **error) {
    g_autofree char *start = g_strndup(text, 40);
    g_autofree char *shown = g_utf8_make_valid(start, -1);
    return error_set(error, ENFILADE_ERROR_INVALID, "expected %s, but found \"%s\"", expected,
                     shown);
}

static bool add_colour(Reader *reader, uint32_t value, bool has_alpha, GError **error) {
    Palette *palette = reader->palette;
    if (palette->count == PALETTE_MOST_COLOURS) {
        return error_set(error, ENFILADE_ERROR_LIMIT, "a palette has at most %d colours",
                         PALETTE_MOST_COLOURS);
    }
    reader->has_alpha[palette->count] = has_alpha;
    palette->colours[palette->count++] = value;
    return true;
}

static bool is_word_end(char character) {
    return strchr(SEPARATORS, character) != NULL; /* which finds the NUL too */
}

static bool starts_with(const char *line, const char *start) {
    return g_ascii_strncasecmp(line, start, strlen(start)) == 0;
}

/* Among decimal colours, where a hash can mean nothing else. */
static bool is_remark(const char *text) {
    return *text == '#' || *text == ';' || starts_with(text, "//");
}

/* Red, green and blue, and then anything: a name, or an alpha. */
static bool read_decimal_line(Reader *reader, const char *line, GError **error) {
    Colour colour = 0;
    const char *word = line;
    for (int channel = 0; channel < 3; channel++) {
        word += strspn(word, SEPARATORS);
        char *end;
        guint64 value = g_ascii_strtoull(word, &end, 10);
        if (!g_ascii_isdigit(*word) || !(is_word_end(*end) || is_remark(end)) || value > 255)
            return refuse_text(line, "red, green and blue, each from 0 to 255", error);
        colour = colour << 8 | (Colour)value;
        word = end;
    }
    return add_colour(reader, colour, false, error);
}

static bool read_gimp_line(Reader *reader, const char *line, GError **error) {
    bool is_setting = reader->palette->count == 0 && g_ascii_isalpha(*line) && strchr(line, ':');
    return is_remark(line) || is_setting || read_decimal_line(reader, line, error);
}

static bool read_jasc_line(Reader *reader, const char *line, GError **error) {
    if (reader->jasc_lines == 2)
        return is_remark(line) || read_decimal_line(reader, line, error);
    /* The version, which the count then replaces. */
    return g_ascii_string_to_unsigned(line, 10, 0, G_MAXINT, &reader->jasc_count, NULL)
               ? ++reader->jasc_lines
               : refuse_text(line, reader->jasc_lines ? "the number of colours" : "0100", error);
}

static gsize count_hex_digits(const char *word) {
    return strspn(word, "0123456789abcdefABCDEF");
}

static bool read_hex_word(Reader *reader, const char *word, GError **error) {
    bool has_hash = *word == '#';
    const char *digits = word + (has_hash ? 1 : starts_with(word, "0x") ? 2 : 0);
    gsize length = count_hex_digits(digits);
    if (!is_word_end(digits[length]) || !(length == 6 || length == 8 || (length == 3 && has_hash)))
        return refuse_text(word, "a colour such as #ff8000", error);
    uint32_t value = (uint32_t)g_ascii_strtoull(digits, NULL, 16);
    if (length == 3)
        value = colour_from_channels(value >> 8, value >> 4 & 15, value & 15) * 0x11;
    /* After a hash, alpha comes last, as in CSS. */
    bool is_css = length == 8 && has_hash;
    return add_colour(reader, is_css ? value >> 8 : value, length == 8 && !has_hash, error);
}

static bool read_hex_words(Reader *reader, const char *line, GError **error) {
    for (const char *word = line; *(word += strspn(word, SEPARATORS));
         word += strcspn(word, SEPARATORS))
        if (!read_hex_word(reader, word, error))
            return false;
    return true;
}

/* A line that is nearly a colour is a slip, and to pass over it would shift the whole palette. */
static bool is_title(const char *line) {
    const char *word = line + strspn(line, SEPARATORS);
    int others = 0;
    for (const char *letter = word; *letter; letter++)
        others += !g_ascii_isxdigit(*letter) && !is_word_end(*letter) && !strchr("#xX", *letter);
    return others > 2 && *word != '#' && count_hex_digits(word) < 6;
}

/* A hash starts a colour too, and what is as long as a colour is taken for a slip in one. */
static bool is_comment(const char *line) {
    if (*line != '#')
        return *line == ';' || starts_with(line, "//");
    gsize length = strcspn(line + 1, SEPARATORS);
    bool could_be_colour = (length == 6 || length == 8) && strcspn(line, "0123456789") <= length;
    return count_hex_digits(line + 1) < 3 && !could_be_colour;
}

/* As against a colour's name, such as "red" or "grey50". A slip in a colour counts as one. */
static bool is_like_colour(const char *word) {
    gsize length = strcspn(word, SEPARATORS), digits = 0;
    for (gsize index = 0; index < length; index++)
        digits += g_ascii_isxdigit(word[index]) != 0;
    bool has_number = strcspn(word, "0123456789") < length;
    return *word == '#' || (length >= 5 && digits + (has_number ? 2 : 0) >= length);
}

/* A semicolon parts colours too, so it starts a comment only in Paint.NET's files or before words.
 */
static bool starts_comment(const Reader *reader, const char *text) {
    if (*text == ';')
        return reader->names_paint_net || !is_like_colour(text + strspn(text, SEPARATORS));
    return is_comment(text);
}

/* The first word must be a colour. Names and a comment may follow. */
static bool read_hex_entries(Reader *reader, const char *line, GError **error) {
    const char *first = line + strspn(line, SEPARATORS);
    for (const char *word = first; *word && (word == first || !starts_comment(reader, word));) {
        gsize length = strcspn(word, SEPARATORS);
        if (length > 0 && (word == first || is_like_colour(word)) &&
            !read_hex_word(reader, word, error))
            return false;
        word += MAX(length, 1);
    }
    return true;
}

static bool read_hex_line(Reader *reader, const char *line, GError **error) {
    if (is_comment(line)) {
        reader->names_paint_net |= strcasestr(line, "paint.net") != NULL;
        return true;
    }
    return (reader->palette->count == 0 && is_title(line)) || read_hex_entries(reader, line, error);
}

static bool read_line(Reader *reader, const char *line, GError **error) {
    if (line[strspn(line, SEPARATORS)] == '\0')
        return true;
    if (reader->kind == TEXT_GIMP)
        return read_gimp_line(reader, line, error);
    if (reader->kind == TEXT_JASC)
        return read_jasc_line(reader, line, error);
    if (reader->palette->count == 0) {
        reader->kind = starts_with(line, "GIMP Palette") ? TEXT_GIMP
                       : starts_with(line, "JASC-PAL")   ? TEXT_JASC
                                                         : TEXT_HEX;
    }
    return reader->kind != TEXT_HEX || read_hex_line(reader, line, error);
}

/* Paint.NET writes alpha first and other programs write it last. In a list that does not say, it is
 * the end that is the same in every colour, or failing that the end that is always opaque. */
static bool drop_alpha(Reader *reader, GError **error) {
    Palette *palette = reader->palette;
    uint32_t in_all = UINT32_MAX, in_any = 0;
    for (int index = 0; index < palette->count; index++) {
        if (reader->has_alpha[index]) {
            in_all &= palette->colours[index];
            in_any |= palette->colours[index];
        }
    }
    uint32_t varying = in_any & ~in_all;
    int first = (varying >> 24 == 0) + (in_all >> 24 == 0xff);
    int last = ((varying & 0xff) == 0) + ((in_all & 0xff) == 0xff);
    if (first == last && in_any > 0 && !reader->names_paint_net) {
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "colours of eight digits could be AARRGGBB or RRGGBBAA; write six digits, "
                         "or #RRGGBBAA, or start the file with the line \"; Paint.NET\"");
    }
    for (int index = 0; index < palette->count; index++) {
        bool is_last = reader->has_alpha[index] && last > first && !reader->names_paint_net;
        palette->colours[index] = palette->colours[index] >> (is_last ? 8 : 0) & 0xffffff;
    }
    return true;
}

static bool finish(Reader *reader, GError **error) {
    int count = reader->palette->count;
    if (count == 0)
        return error_set(error, ENFILADE_ERROR_INVALID, "it lists no colours");
    if (reader->kind == TEXT_JASC && reader->jasc_count != (guint64)count) {
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "its header promises %d colours, but it lists %d", (int)reader->jasc_count,
                         count);
    }
    return drop_alpha(reader, error);
}

bool palette_text_parse(const char *text, gsize size, Palette *palette, GError **error) {
    g_autofree char *copy = g_strndup(size > 0 ? text : "", size);
    char *line = copy + (g_str_has_prefix(copy, "\xef\xbb\xbf") ? 3 : 0);
    Reader reader = {.palette = palette};
    palette->count = 0;
    for (int number = 1; *line; number++) {
        /* DOS ends a file with Ctrl+Z. */
        char *end = line + strcspn(line, "\r\n\x1a");
        char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        *end = '\0';
        if (!read_line(&reader, g_strstrip(line), error)) {
            g_prefix_error(error, "line %d: ", number);
            return false;
        }
        line = next;
    }
    return finish(&reader, error);
}

bool palette_text_parse_list(const char *line, Palette *palette) {
    Reader reader = {.palette = palette};
    palette->count = 0;
    return read_hex_words(&reader, line, NULL) && finish(&reader, NULL);
}

GString *palette_text_format(const Palette *palette) {
    GString *text = g_string_new("GIMP Palette\nName: Enfilade\nColumns: 16\n#\n");
    for (int index = 0; index < palette->count; index++) {
        Colour colour = palette->colours[index];
        g_string_append_printf(text, "%3d %3d %3d\t%06x\n", colour_red(colour),
                               colour_green(colour), colour_blue(colour), colour);
    }
    return text;
}
