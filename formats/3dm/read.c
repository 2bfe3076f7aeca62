/* Walks the two outer levels of the file, and has Jansson parse each key and each record. A tree of
 * the whole file would take seven times its size in memory, and would not know records' lines. */
#include "formats/3dm/read.h"

#include "formats/3dm/decode.h"
#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/base/json_text.h"
#include "formats/map/limits.h"
#include "formats/map/verify.h"

typedef struct Reader {
    const char *name;
    const char *start, *at, *end;
    const char *counted; /* how far `line` has been counted */
    int line;
    Map *map;
    Change *lone_values;
    json_t *top_keys; /* those seen, with the values of "format" and "version" */
    /* The first bad value. It is held back until the end, because "format" or "version" may yet
     * give the real reason. */
    GError *held;
} Reader;

typedef bool (*MemberReader)(Reader *reader, const char *key, Table table, GError **error);

static int current_line(Reader *reader) {
    for (const char *next;
         (next = memchr(reader->counted, '\n', (size_t)(reader->at - reader->counted)));) {
        reader->counted = next + 1;
        reader->line++;
    }
    reader->counted = reader->at;
    return reader->line;
}

static bool starts_with(const Reader *reader, const char *at, const char *prefix) {
    return (size_t)(reader->end - at) >= strlen(prefix) && memcmp(at, prefix, strlen(prefix)) == 0;
}

static bool fail_syntax(Reader *reader, const char *cause, GError **error) {
    const char *line_start = reader->at;
    int column = 1;
    for (; line_start > reader->start && line_start[-1] != '\n'; line_start--)
        column += (line_start[-1] & 0xc0) != 0x80;
    if (starts_with(reader, line_start, "<<<<<<<") || starts_with(reader, line_start, "=======") ||
        starts_with(reader, line_start, ">>>>>>>"))
        cause = "this is a git conflict marker; finish the merge, then open the map again";
    g_autofree char *text = g_utf8_make_valid(cause, -1);
    return error_set(error, ENFILADE_ERROR_INVALID, "%s:%d:%d: %s", reader->name,
                     current_line(reader), column, text);
}

static void hold_error(Reader *reader, int line, GError *cause) {
    g_prefix_error(&cause, "%s:%d: ", reader->name, line);
    if (reader->held)
        g_error_free(cause);
    else
        reader->held = cause;
}

/* The next character that is not white space, or NUL at the end. */
static char peek(Reader *reader) {
    while (reader->at < reader->end && *reader->at && strchr(" \t\r\n", *reader->at))
        reader->at++;
    return reader->at < reader->end ? *reader->at : '\0';
}

static bool accept(Reader *reader, char wanted) {
    bool is_there = peek(reader) == wanted;
    reader->at += is_there;
    return is_there;
}

static bool fail_expecting(Reader *reader, const char *what, GError **error) {
    g_autofree char *cause = g_strconcat(reader->at == reader->end ? "the file is cut short: " : "",
                                         "expected ", what, NULL);
    return fail_syntax(reader, cause, error);
}

static json_t *parse_value(Reader *reader, GError **error) {
    enum {
        FLAGS = JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL
    };
    peek(reader);
    json_error_t outcome;
    json_t *value = json_loadb(reader->at, (size_t)(reader->end - reader->at), FLAGS, &outcome);
    /* `position` counts the bytes read, the last of which is the one at fault. */
    reader->at += value ? outcome.position : MAX(outcome.position - 1, 0);
    if (!value)
        fail_syntax(reader, outcome.text, error);
    return value;
}

static bool read_members(Reader *reader, MemberReader read_member, Table table, GError **error) {
    if (accept(reader, '}'))
        return true;
    do {
        if (peek(reader) != '"')
            return fail_expecting(reader, "a key in double quotes", error);
        g_autoptr(json_t) key = parse_value(reader, error);
        if (!key)
            return false;
        if (strlen(json_string_value(key)) != json_string_length(key))
            return fail_syntax(reader, "a key cannot hold \\u0000", error);
        if (!accept(reader, ':'))
            return fail_expecting(reader, "':'", error);
        if (!read_member(reader, json_string_value(key), table, error))
            return false;
    } while (accept(reader, ','));
    return accept(reader, '}') || fail_expecting(reader, "',' or '}'", error);
}

static bool fail_repeated(Reader *reader, const char *key, GError **error) {
    g_autoptr(GString) cause = g_string_new("the key ");
    json_text_append_string(cause, key);
    return fail_syntax(reader, g_string_append(cause, " is repeated")->str, error);
}

static bool read_record(Reader *reader, const char *id, Table table, GError **error) {
    if (map_get(reader->map, table, id))
        return fail_repeated(reader, id, error);
    int line = current_line(reader);
    g_autoptr(json_t) json = parse_value(reader, error);
    if (!json || reader->held)
        return json != NULL;
    GError *cause = NULL;
    g_autoptr(Record) record = record_from_json(table, id, json, &cause);
    if (record) {
        record->line = line;
        map_put(reader->map, record);
    }
    if (!record ||
        (map_count(reader->map, table) > LIMIT_RECORDS && !map_verify_totals(reader->map, &cause)))
        hold_error(reader, line, cause);
    /* With the version known there is no better reason to wait for. */
    return !reader->held || !json_object_get(reader->top_keys, "version") ||
           !json_object_get(reader->top_keys, "format");
}

static bool read_top_member(Reader *reader, const char *key, G_GNUC_UNUSED Table unused,
                            GError **error) {
    if (json_object_get(reader->top_keys, key))
        return fail_repeated(reader, key, error);
    json_object_set_new(reader->top_keys, key, json_null());
    Table table = table_from_name(key);
    if (table != TABLE_COUNT && accept(reader, '{'))
        return read_members(reader, read_record, table, error);

    int line = current_line(reader);
    g_autoptr(json_t) json = parse_value(reader, error);
    if (!json)
        return false;
    GError *cause = NULL;
    if (g_str_equal(key, "format") || g_str_equal(key, "version"))
        json_object_set(reader->top_keys, key, json);
    else if (table != TABLE_COUNT)
        error_set(&cause, ENFILADE_ERROR_INVALID, "%s: expected an object from ids to records",
                  key);
    else if (decode_lone_value(reader->lone_values, key, json, &cause) && json_is_null(json))
        error_set(&cause, ENFILADE_ERROR_INVALID, "%s: null is no value; leave the key out", key);
    if (cause)
        hold_error(reader, line, cause);
    return true;
}

static bool verify_heading(const Reader *reader, GError **error) {
    const json_t *version = json_object_get(reader->top_keys, "version");
    double number = json_number_value(version);
    if (g_strcmp0(json_string_value(json_object_get(reader->top_keys, "format")), FORMAT_NAME) != 0)
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "%s:1: format: this is not an Enfilade map, which has \"format\": \"%s\"",
                         reader->name, FORMAT_NAME);
    if (number < 1 || number != trunc(number))
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "%s:1: version: expected a whole number, such as \"version\": %d",
                         reader->name, FORMAT_VERSION);
    if (number > FORMAT_VERSION)
        return error_set(
            error, ENFILADE_ERROR_INVALID,
            "%s:1: version: this map was made by a newer release of Enfilade (format version %.0f; "
            "this release reads up to %d)",
            reader->name, number, FORMAT_VERSION);
    return true;
}

static bool verify_beginning(Reader *reader, GError **error) {
    const char *cause = NULL;
    if (starts_with(reader, reader->at, "3D Geometry File Format"))
        cause = "this is a Rhino model, which shares the .3dm ending, not an Enfilade map";
    else if (starts_with(reader, reader->at, "\xff\xfe") ||
             starts_with(reader, reader->at, "\xfe\xff"))
        cause = "the file is UTF-16; save it as UTF-8";
    else if (peek(reader) == '\0' && reader->at == reader->end)
        cause = "the file is empty";
    else if (!accept(reader, '{'))
        cause = "this is not an Enfilade map, which begins with '{'";
    return !cause || fail_syntax(reader, cause, error);
}

static bool read_document(Reader *reader, GError **error) {
    if (starts_with(reader, reader->at, "\xef\xbb\xbf"))
        reader->start = reader->at += 3;
    if (!verify_beginning(reader, error))
        return false;
    GError *syntax = NULL;
    if (read_members(reader, read_top_member, TABLE_COUNT, &syntax) &&
        (peek(reader) || reader->at < reader->end))
        fail_syntax(reader, "there is more text after the end of the map", &syntax);
    if (syntax) {
        g_propagate_error(error, syntax);
        return false;
    }
    if (!verify_heading(reader, error))
        return false;
    change_free(map_apply(reader->map, reader->lone_values));
    if (!reader->held && !map_verify_totals(reader->map, &reader->held))
        g_prefix_error(&reader->held, "%s: ", reader->name);
    if (!reader->held)
        return true;
    g_propagate_error(error, g_steal_pointer(&reader->held));
    return false;
}

Map *map_parse(const char *text, gsize size, const char *name, GError **error) {
    if (size > LIMIT_FILE_BYTES) {
        error_set(error, ENFILADE_ERROR_LIMIT, "%s: the file is larger than the limit of 256 MiB",
                  name);
        return NULL;
    }
    g_autoptr(Map) map = map_new();
    g_autoptr(Change) lone_values = change_new();
    g_autoptr(json_t) top_keys = json_object();
    Reader reader = {.name = name,
                     .start = text,
                     .at = text,
                     .end = text + size,
                     .counted = text,
                     .line = 1,
                     .map = map,
                     .lone_values = lone_values,
                     .top_keys = top_keys};
    bool is_read = read_document(&reader, error);
    g_clear_error(&reader.held);
    return is_read ? g_steal_pointer(&map) : NULL;
}

Map *map_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    if (!bytes)
        return NULL;
    g_autofree char *name = g_filename_display_name(path);
    return map_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, error);
}
