#include "formats/import/doom/udmf_scanner.h"

bool udmf_fail(const UdmfScanner *scanner, GError **error, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *cause = g_strdup_vprintf(format, values);
    va_end(values);
    return lump_fail(scanner->lump, error, "line %d: %s", scanner->line, cause);
}

static bool is_at_end(const UdmfScanner *scanner) {
    return scanner->offset == scanner->lump->size;
}

/* NUL at the end. */
static char peek(const UdmfScanner *scanner) {
    return is_at_end(scanner) ? '\0' : (char)scanner->lump->data[scanner->offset];
}

static char take(UdmfScanner *scanner) {
    char character = peek(scanner);
    scanner->offset += !is_at_end(scanner);
    scanner->line += character == '\n' || (character == '\r' && peek(scanner) != '\n');
    return character;
}

static bool take_text(UdmfScanner *scanner, const char *text) {
    gsize size = strlen(text);
    if (!lump_holds(scanner->lump, scanner->offset, size) ||
        memcmp(scanner->lump->data + scanner->offset, text, size) != 0)
        return false;
    scanner->offset += size;
    return true;
}

UdmfScanner udmf_scanner_start(const Lump *lump, GString *text) {
    UdmfScanner scanner = {lump, .line = 1, .text = text};
    take_text(&scanner, "\xef\xbb\xbf");
    return scanner;
}

static void skip_blanks(UdmfScanner *scanner) {
    while (!is_at_end(scanner)) {
        if (g_ascii_isspace(peek(scanner)) || peek(scanner) == '\0')
            take(scanner);
        else if (take_text(scanner, "//"))
            for (int line = scanner->line; scanner->line == line && !is_at_end(scanner);)
                take(scanner);
        else if (take_text(scanner, "/*"))
            while (!is_at_end(scanner) && !take_text(scanner, "*/"))
                take(scanner);
        else
            return;
    }
}

static int scan_string(UdmfScanner *scanner, GError **error) {
    UdmfScanner start = *scanner;
    while (!is_at_end(scanner)) {
        char character = take(scanner);
        if (character == '"')
            return UDMF_STRING;
        g_string_append_c(scanner->text, character == '\\' ? take(scanner) : character);
    }
    udmf_fail(&start, error, "a string has no closing quote");
    return UDMF_FAILED;
}

static bool is_in_word(char character) {
    return g_ascii_isalnum(character) || (character && strchr("_+-.", character));
}

int udmf_scan(UdmfScanner *scanner, GError **error) {
    g_string_truncate(scanner->text, 0);
    skip_blanks(scanner);
    if (is_at_end(scanner))
        return UDMF_END;
    while (is_in_word(peek(scanner)))
        g_string_append_c(scanner->text, g_ascii_tolower(take(scanner)));
    if (scanner->text->len > 0)
        return UDMF_WORD;
    char character = take(scanner);
    if (character == '"')
        return scan_string(scanner, error);
    if (strchr("{}=;", character))
        return character;
    udmf_fail(scanner, error, "the byte 0x%02x has no place outside a string or a comment",
              (guchar)character);
    return UDMF_FAILED;
}
