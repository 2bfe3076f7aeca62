#include "formats/3dm/read.h"

#include "formats/3dm/decode.h"
#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/map/limits.h"
#include "formats/map/schema.h"
#include "formats/map/verify.h"

/* Errors here leave out the file and the line, which map_parse() takes from the scanner. */

static bool starts_with(const JsonScanner *scanner, const char *prefix) {
    return (gsize)(scanner->end - scanner->start) >= strlen(prefix) &&
           memcmp(scanner->start, prefix, strlen(prefix)) == 0;
}

static bool enter_document(JsonScanner *scanner) {
    if (starts_with(scanner, "3D Geometry File Format"))
        return json_scanner_fail(
            scanner, "this is a Rhino model, which shares the .3dm ending, not an Enfilade map");
    if (starts_with(scanner, "\xff\xfe") || starts_with(scanner, "\xfe\xff") ||
        (scanner->end - scanner->start >= 4 && scanner->start[0] == '{' && !scanner->start[1]))
        return json_scanner_fail(scanner, "the file is UTF-16; save it as UTF-8");
    if (starts_with(scanner, "version https://git-lfs"))
        return json_scanner_fail(scanner, "this is a Git LFS pointer; run `git lfs pull`");
    if (json_scanner_accept(scanner, '{'))
        return true;
    if (scanner->at == scanner->end)
        return json_scanner_fail(scanner, "the file is empty");
    return json_scanner_fail_expecting(scanner, "'{': this is not an Enfilade map");
}

static bool verify_heading(bool is_named, double version, GError **error) {
    if (!is_named)
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "format: this is not an Enfilade map, which has \"format\": \"%s\"",
                         FORMAT_NAME);
    if (version < 1 || version != trunc(version))
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "version: expected a whole number with no quotes, such as \"version\": %d",
                         FORMAT_VERSION);
    if (version > FORMAT_VERSION)
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "version: this map was made by a newer release of Enfilade (format "
                         "version %.0f; this release reads up to %d)",
                         version, FORMAT_VERSION);
    return true;
}

/* "format" and "version" are read first, wherever they stand: they may be the real reason why the
 * rest makes no sense. */
static bool read_heading(JsonScanner *scanner, int *declared, GError **error) {
    const char *start = scanner->at;
    bool has_format = false, has_version = false, is_named = false;
    double version = 0;
    JsonString key, name;
    for (int i = 0; !(has_format && has_version) && json_scanner_next_member(scanner, i, &key);
         i++) {
        bool is_read = false;
        if (json_string_is(key, "format")) {
            has_format = true;
            is_read = json_scanner_accept_string(scanner, &name);
            is_named = is_read && json_string_is(name, FORMAT_NAME);
        } else if (json_string_is(key, "version")) {
            has_version = true;
            is_read = json_scanner_accept_number(scanner, &version);
        }
        if (!is_read && !scanner->fault)
            json_scanner_skip(scanner);
    }
    if (scanner->fault)
        return false;
    scanner->at = start;
    *declared = (int)CLAMP(version, 0, FORMAT_VERSION);
    return verify_heading(is_named, version, error);
}

static bool read_table(JsonScanner *scanner, int version, Table table, Map *map, GError **error) {
    if (!decode_table_start(scanner, version, table, error))
        return false;
    for (int i = 0; i <= LIMIT_RECORDS; i++) {
        g_autofree char *id = decode_next_id(scanner, i);
        if (!id)
            return !scanner->fault;
        if (map_get(map, table, id))
            return json_scanner_fail_repeated(scanner, (JsonString){id, strlen(id)});
        int line = json_scanner_line(scanner);
        g_autoptr(Record) record = decode_record(scanner, version, table, id, error);
        if (!record)
            return false;
        record->line = line;
        map_put(map, record);
    }
    return map_verify_totals(map, error);
}

/* What is not a table is gathered in `settings`. */
static bool read_member(JsonScanner *scanner, int version, JsonString key, Map *map,
                        Change *settings, GError **error) {
    if (json_string_is(key, "format") || json_string_is(key, "version"))
        return json_scanner_skip(scanner);
    if (decode_table_key(key) != TABLE_COUNT)
        return read_table(scanner, version, decode_table_key(key), map, error);
    g_autofree char *name = json_string_duplicate(key);
    bool is_null = json_scanner_peek(scanner) == 'n';
    if (!decode_setting(scanner, version, key, settings, error))
        return false;
    return !is_null || error_set(error, ENFILADE_ERROR_INVALID,
                                 "%s: null is no value; leave the key out", name);
}

static bool read_document(JsonScanner *scanner, Map *map, GError **error) {
    int version = 0;
    if (!enter_document(scanner) || !read_heading(scanner, &version, error))
        return false;
    g_autoptr(Change) settings = change_new();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    JsonString key;
    for (int i = 0; json_scanner_next_member(scanner, i, &key); i++) {
        if (!g_hash_table_add(seen, json_string_quote(key)))
            return json_scanner_fail_repeated(scanner, key);
        if (!read_member(scanner, version, key, map, settings, error))
            return false;
    }
    if (!json_scanner_expect_end(scanner))
        return false;
    scanner->at = scanner->start;
    if (!decode_verify_settings(settings, error))
        return false;
    change_free(map_apply(map, settings));
    return map_verify_totals(map, error);
}

Map *map_parse(const char *text, gsize size, const char *name, GError **error) {
    if (size > LIMIT_FILE_BYTES) {
        error_set(error, ENFILADE_ERROR_LIMIT, "%s: the file is larger than the limit of 256 MiB",
                  name);
        return NULL;
    }
    g_autoptr(Map) map = map_new();
    g_auto(JsonScanner) scanner = json_scanner_start(text, size);
    if (read_document(&scanner, map, error))
        return g_steal_pointer(&map);
    if (scanner.fault)
        error_set(error, ENFILADE_ERROR_INVALID, "%s:%d:%d: %s", name, json_scanner_line(&scanner),
                  json_scanner_column(&scanner), scanner.fault);
    else
        g_prefix_error(error, "%s:%d: ", name, json_scanner_line(&scanner));
    return NULL;
}

Map *map_load(const char *path, GError **error) {
    g_autoptr(GBytes) bytes = file_read(path, LIMIT_FILE_BYTES, error);
    if (!bytes)
        return NULL;
    g_autofree char *name = g_filename_display_name(path);
    return map_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), name, error);
}

Change *change_parse(const char *text, gsize size, GError **error) {
    g_auto(JsonScanner) scanner = json_scanner_start(text, size);
    g_autoptr(Change) change = decode_change(&scanner, error);
    if (change && json_scanner_expect_end(&scanner))
        return g_steal_pointer(&change);
    if (scanner.fault)
        error_set(error, ENFILADE_ERROR_INVALID, "line %d, column %d: %s",
                  json_scanner_line(&scanner), json_scanner_column(&scanner), scanner.fault);
    return NULL;
}
