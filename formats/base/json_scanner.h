/* Reads JSON text a value at a time, and builds no tree. A tree takes up to sixty times the text's
 * size, so a list could not be refused at its limit, and most of the time of loading a map. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { JSON_MOST_DEPTH = 256 };

/* A function that meets bad syntax sets `fault`, leaves `at` there, and returns false. */
typedef struct JsonScanner {
    const char *start, *at, *end;
    char *fault;
    GString *unescaped;  /* the last string that had escapes */
    const char *counted; /* how far `line` has been counted */
    int line;
} JsonScanner;

/* UTF-8 that may hold NULs, and need not end with one. It lasts until the next string is read. */
typedef struct JsonString {
    const char *bytes;
    gsize size;
} JsonString;

/* Steps over a byte-order mark. */
JsonScanner json_scanner_start(const char *text, gsize size);
void json_scanner_clear(JsonScanner *scanner);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(JsonScanner, json_scanner_clear)

/* Of `at`, counted from 1; columns are characters. */
int json_scanner_line(JsonScanner *scanner);
int json_scanner_column(const JsonScanner *scanner);

/* These keep the first fault, and return false. */
bool json_scanner_fail(JsonScanner *scanner, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool json_scanner_fail_expecting(JsonScanner *scanner, const char *what);
bool json_scanner_fail_repeated(JsonScanner *scanner, JsonString key);

/* Steps over white space, and returns the next byte, or NUL at the end. */
static inline char json_scanner_peek(JsonScanner *scanner) {
    for (; scanner->at < scanner->end; scanner->at++) {
        char next = *scanner->at;
        if (next > ' ' || (next != ' ' && next != '\n' && next != '\r' && next != '\t'))
            return next;
    }
    return '\0';
}

/* These step over the thing and return true if it comes next. Anything else is no fault. */

static inline bool json_scanner_accept(JsonScanner *scanner, char mark) {
    bool is_next = json_scanner_peek(scanner) == mark;
    scanner->at += is_next;
    return is_next;
}

bool json_scanner_accept_word(JsonScanner *scanner, const char *word);
bool json_scanner_accept_string(JsonScanner *scanner, JsonString *string);
/* One that is too large for a double is infinite. */
bool json_scanner_accept_number(JsonScanner *scanner, double *number);

/* After '[' or '{', these move to the item or the member's value numbered `index`. They return
 * false at the end, which they step over, and once there is a fault. */
bool json_scanner_next_item(JsonScanner *scanner, int index);
bool json_scanner_next_member(JsonScanner *scanner, int index, JsonString *key);

/* Sets a fault unless what comes next starts as a value does. */
bool json_scanner_expect_value(JsonScanner *scanner);

/* Sets a fault if there is more than white space left. */
bool json_scanner_expect_end(JsonScanner *scanner);

/* Steps over any value, and does not look for repeated keys. */
bool json_scanner_skip(JsonScanner *scanner);

/* Appends any value in canonical form. Whole numbers keep all their digits. */
bool json_scanner_copy(JsonScanner *scanner, GString *out);

static inline bool json_string_is(JsonString string, const char *text) {
    return string.size > 0 && string.bytes[0] == text[0] && string.size == strlen(text) &&
           memcmp(string.bytes, text, string.size) == 0;
}

/* A new C string, or NULL if it holds a NUL. */
char *json_string_duplicate(JsonString string);

/* In quotes, and shortened if it is long: for messages. */
char *json_string_quote(JsonString string);
