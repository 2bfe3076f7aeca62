#include "formats/base/json_scanner.h"

#include "formats/base/json_text.h"

#include <math.h>

JsonScanner json_scanner_start(const char *text, gsize size) {
    text = size > 0 ? text : "";
    const char *start = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    return (JsonScanner){start, start, text + size, .counted = start, .line = 1};
}

void json_scanner_clear(JsonScanner *scanner) {
    g_free(scanner->fault);
    if (scanner->unescaped)
        g_string_free(scanner->unescaped, true);
}

int json_scanner_line(JsonScanner *scanner) {
    if (scanner->at < scanner->counted) {
        scanner->counted = scanner->start;
        scanner->line = 1;
    }
    for (const char *next;
         (next = memchr(scanner->counted, '\n', (gsize)(scanner->at - scanner->counted)));) {
        scanner->counted = next + 1;
        scanner->line++;
    }
    scanner->counted = scanner->at;
    return scanner->line;
}

int json_scanner_column(const JsonScanner *scanner) {
    int column = 1;
    for (const char *at = scanner->at; at > scanner->start && at[-1] != '\n'; at--)
        column += (at[-1] & 0xc0) != 0x80;
    return column;
}

bool json_scanner_fail(JsonScanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!scanner->fault)
        scanner->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return false;
}

bool json_scanner_fail_repeated(JsonScanner *scanner, JsonString key) {
    g_autofree char *quoted = json_string_quote(key);
    return json_scanner_fail(scanner, "the key %s is repeated", quoted);
}

static bool comes_next(const JsonScanner *scanner, const char *text) {
    return (gsize)(scanner->end - scanner->at) >= strlen(text) &&
           memcmp(scanner->at, text, strlen(text)) == 0;
}

/* Names the usual slips, which say more than what was expected. */
bool json_scanner_fail_expecting(JsonScanner *scanner, const char *what) {
    static const char conflict[] = "this is a git conflict marker; finish the merge first";
    static const char comment[] = "JSON has no comments; remove this one, or keep the note in a "
                                  "record's \"properties\"";
    static const char quotes[] = "JSON's strings take straight double quotes";
    static const char finite[] = "JSON has neither NaN nor Infinity; give a finite number";
    static const char *const slips[][2] = {
        {"<<<<<<<", conflict}, {"=======", conflict}, {">>>>>>>", conflict}, {"|||||||", conflict},
        {"//", comment},       {"/*", comment},       {"#", comment},        {"'", quotes},
        {"NaN", finite},       {"Infinity", finite},  {"“", quotes},         {"”", quotes}};
    if (scanner->at == scanner->end)
        return json_scanner_fail(scanner, "the text is cut short: expected %s", what);
    for (gsize i = 0; i < G_N_ELEMENTS(slips); i++)
        if (comes_next(scanner, slips[i][0]))
            return json_scanner_fail(scanner, "%s", slips[i][1]);
    return json_scanner_fail(scanner, "expected %s", what);
}

bool json_scanner_accept_word(JsonScanner *scanner, const char *word) {
    bool is_next = json_scanner_peek(scanner) == word[0] && comes_next(scanner, word);
    scanner->at += is_next ? strlen(word) : 0;
    return is_next;
}

/* Steps over bytes that stand for themselves, and stops on a quote or a backslash. */
static bool scan_plain_run(JsonScanner *scanner) {
    const char *first = scanner->at, *at = first;
    guchar any_bits = 0;
    for (; at < scanner->end && *at != '"' && *at != '\\' && (guchar)*at >= ' '; at++)
        any_bits |= (guchar)*at;
    scanner->at = at;
    if (any_bits >= 0x80 && !g_utf8_validate_len(first, (gsize)(at - first), &scanner->at))
        return json_scanner_fail(scanner, "this is not UTF-8; save the text as UTF-8");
    if (at == scanner->end)
        return json_scanner_fail_expecting(scanner, "a closing quote");
    return (guchar)*at >= ' ' ||
           json_scanner_fail(scanner, "a string cannot hold a line break or a control character; "
                                      "close it, or write an escape such as \\n");
}

/* Steps over \uXXXX and returns its number, or returns -1. */
static int scan_code_unit(JsonScanner *scanner) {
    if (scanner->end - scanner->at < 6 || !comes_next(scanner, "\\u"))
        return -1;
    int unit = 0;
    for (int i = 2; i < 6; i++) {
        if (!g_ascii_isxdigit(scanner->at[i]))
            return -1;
        unit = unit * 16 + g_ascii_xdigit_value(scanner->at[i]);
    }
    scanner->at += 6;
    return unit;
}

static bool scan_escape(JsonScanner *scanner, GString *out) {
    enum { HIGH_HALF = 0xd800, LOW_HALF = 0xdc00, HALVES_END = 0xe000 };
    static const char escaped[] = "\"\\/bfnrt", plain[] = "\"\\/\b\f\n\r\t";
    const char *first = scanner->at;
    const char *found =
        scanner->end - first >= 2 ? memchr(escaped, first[1], sizeof escaped - 1) : NULL;
    if (found) {
        g_string_append_c(out, plain[found - escaped]);
        scanner->at += 2;
        return true;
    }
    int code = scan_code_unit(scanner);
    int low = code >= HIGH_HALF && code < LOW_HALF ? scan_code_unit(scanner) : -1;
    if (low >= LOW_HALF && low < HALVES_END)
        code = 0x10000 + ((code - HIGH_HALF) << 10) + (low - LOW_HALF);
    if (code < 0 || (code >= HIGH_HALF && code < HALVES_END)) {
        scanner->at = first;
        return json_scanner_fail(scanner, "this escape is not a character; a backslash is \\\\");
    }
    g_string_append_unichar(out, (gunichar)code);
    return true;
}

bool json_scanner_accept_string(JsonScanner *scanner, JsonString *string) {
    if (!json_scanner_accept(scanner, '"'))
        return false;
    const char *run = scanner->at;
    if (!scan_plain_run(scanner))
        return false;
    *string = (JsonString){run, (gsize)(scanner->at - run)};
    if (*scanner->at == '\\') {
        GString *out = scanner->unescaped =
            scanner->unescaped ? scanner->unescaped : g_string_new("");
        g_string_append_len(g_string_truncate(out, 0), run, scanner->at - run);
        while (*scanner->at == '\\') {
            if (!scan_escape(scanner, out))
                return false;
            run = scanner->at;
            if (!scan_plain_run(scanner))
                return false;
            g_string_append_len(out, run, scanner->at - run);
        }
        *string = (JsonString){out->str, out->len};
    }
    scanner->at++;
    return true;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static bool step_over(JsonScanner *scanner, char mark) {
    bool is_next = scanner->at < scanner->end && *scanner->at == mark;
    scanner->at += is_next;
    return is_next;
}

/* Appends the digits to `whole`, which may wrap round, and returns how many they are. */
static int scan_digits(JsonScanner *scanner, guint64 *whole) {
    const char *first = scanner->at;
    for (; scanner->at < scanner->end && is_digit(*scanner->at); scanner->at++)
        *whole = *whole * 10 + (guint64)(*scanner->at - '0');
    if (scanner->at == first)
        json_scanner_fail_expecting(scanner, "a digit");
    return (int)(scanner->at - first);
}

bool json_scanner_accept_number(JsonScanner *scanner, double *number) {
    static const double powers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
    char next = json_scanner_peek(scanner);
    if (next != '-' && !is_digit(next))
        return false;
    const char *first = scanner->at;
    bool is_negative = step_over(scanner, '-');
    guint64 whole = 0, exponent = 0;
    int digits = scan_digits(scanner, &whole);
    if (digits > 1 && first[is_negative] == '0')
        return json_scanner_fail(scanner, "a number cannot start with a needless 0");
    int decimals = step_over(scanner, '.') ? scan_digits(scanner, &whole) : 0;
    if (step_over(scanner, 'e') || step_over(scanner, 'E')) {
        if (!step_over(scanner, '+'))
            step_over(scanner, '-');
        scan_digits(scanner, &exponent);
    } else if (digits + decimals <= (int)G_N_ELEMENTS(powers) && digits > 0) {
        /* Both are exact, so the division rounds just as strtod() would. */
        *number = (is_negative ? -(double)whole : (double)whole) / powers[decimals];
        return !scanner->fault;
    }
    g_autofree char *text = g_strndup(first, (gsize)(scanner->at - first));
    *number = g_ascii_strtod(text, NULL);
    return !scanner->fault;
}

static bool step_to_next(JsonScanner *scanner, int index, char closer, const char *expected) {
    if (scanner->fault || json_scanner_accept(scanner, closer))
        return false;
    if (index > 0 && !json_scanner_accept(scanner, ','))
        return json_scanner_fail_expecting(scanner, expected);
    return json_scanner_peek(scanner) != closer ||
           json_scanner_fail(scanner, "JSON allows no comma before '%c'", closer);
}

bool json_scanner_next_item(JsonScanner *scanner, int index) {
    return step_to_next(scanner, index, ']', "',' or ']'");
}

bool json_scanner_next_member(JsonScanner *scanner, int index, JsonString *key) {
    return step_to_next(scanner, index, '}', "',' or '}'") &&
           (json_scanner_accept_string(scanner, key) ||
            json_scanner_fail_expecting(scanner, "a key in double quotes")) &&
           (json_scanner_accept(scanner, ':') || json_scanner_fail_expecting(scanner, "':'"));
}

bool json_scanner_expect_value(JsonScanner *scanner) {
    char next = json_scanner_peek(scanner);
    return (next && strchr("{[\"-0123456789", next)) || comes_next(scanner, "true") ||
           comes_next(scanner, "false") || comes_next(scanner, "null") ||
           json_scanner_fail_expecting(
               scanner, "a value: an object, a list, a string, a number, true or false");
}

bool json_scanner_expect_end(JsonScanner *scanner) {
    json_scanner_peek(scanner);
    return !scanner->fault && (scanner->at == scanner->end ||
                               json_scanner_fail_expecting(scanner, "nothing after the last '}'"));
}

/* In these, `out` is NULL to skip. */

static bool pass_value(JsonScanner *scanner, int depth_left, GString *out);

static void put(GString *out, const char *text) {
    if (out)
        g_string_append(out, text);
}

static bool pass_members(JsonScanner *scanner, int depth_left, GString *out) {
    g_autoptr(GHashTable) keys = NULL; /* as written, so with no NULs */
    JsonString key;
    put(out, "{");
    for (int i = 0; json_scanner_next_member(scanner, i, &key); i++) {
        if (out) {
            keys = keys ? keys : g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
            gsize start = g_string_append(out, i > 0 ? "," : "")->len;
            json_text_append_bytes(out, key.bytes, key.size);
            if (!g_hash_table_add(keys, g_strdup(out->str + start)))
                return json_scanner_fail_repeated(scanner, key);
        }
        put(out, ":");
        pass_value(scanner, depth_left, out);
    }
    put(out, "}");
    return !scanner->fault;
}

static bool pass_items(JsonScanner *scanner, int depth_left, GString *out) {
    put(out, "[");
    for (int i = 0; json_scanner_next_item(scanner, i); i++) {
        put(out, i > 0 ? "," : "");
        pass_value(scanner, depth_left, out);
    }
    put(out, "]");
    return !scanner->fault;
}

static bool copy_number(JsonScanner *scanner, const char *first, double number, GString *out) {
    if (!isfinite(number))
        return json_scanner_fail(scanner, "the number is past the limit of 1e308");
    const char *stop = first + 1;
    while (stop < scanner->at && is_digit(*stop))
        stop++;
    if (stop == scanner->at && number != 0)
        g_string_append_len(out, first, stop - first);
    else
        json_text_append_number(out, number);
    return true;
}

static bool pass_value(JsonScanner *scanner, int depth_left, GString *out) {
    char next = json_scanner_peek(scanner);
    const char *first = scanner->at;
    JsonString string;
    double number = 0;
    if ((next == '{' || next == '[') && depth_left == 0)
        return json_scanner_fail(scanner, "this is nested past the limit of %d levels",
                                 JSON_MOST_DEPTH);
    if (json_scanner_accept(scanner, '{'))
        return pass_members(scanner, depth_left - 1, out);
    if (json_scanner_accept(scanner, '['))
        return pass_items(scanner, depth_left - 1, out);
    if (json_scanner_accept_number(scanner, &number))
        return !out || copy_number(scanner, first, number, out);
    if (!scanner->fault && json_scanner_accept_string(scanner, &string)) {
        if (out)
            json_text_append_bytes(out, string.bytes, string.size);
        return true;
    }
    if (scanner->fault || !json_scanner_expect_value(scanner))
        return false;
    const char *word = next == 't' ? "true" : next == 'f' ? "false" : "null";
    put(out, word);
    return json_scanner_accept_word(scanner, word);
}

bool json_scanner_skip(JsonScanner *scanner) {
    /* What is skipped may be a table, with a value that could be copied this far inside it. */
    enum { HOLDERS = 2 };
    return pass_value(scanner, JSON_MOST_DEPTH + HOLDERS, NULL);
}

bool json_scanner_copy(JsonScanner *scanner, GString *out) {
    return pass_value(scanner, JSON_MOST_DEPTH, out);
}

char *json_string_duplicate(JsonString string) {
    if (memchr(string.bytes, '\0', string.size))
        return NULL;
    char *text = memcpy(g_malloc(string.size + 1), string.bytes, string.size);
    text[string.size] = '\0';
    return text;
}

char *json_string_quote(JsonString string) {
    enum { MOST_BYTES = 200 };
    gsize size = MIN(string.size, MOST_BYTES);
    while (size < string.size && (string.bytes[size] & 0xc0) == 0x80)
        size++;
    GString *out = g_string_new(NULL);
    json_text_append_bytes(out, string.bytes, size);
    return g_string_free(g_string_append(out, size < string.size ? "…" : ""), false);
}
