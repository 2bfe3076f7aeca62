#include "formats/3dm/write.h"

#include "formats/3dm/read.h"
#include "formats/base/error.h"
#include "formats/base/file.h"
#include "formats/base/json_scanner.h"
#include "formats/base/json_text.h"
#include "formats/map/limits.h"
#include "formats/map/schema.h"
#include "formats/map/verify.h"

static void append_comma_unless_first(GString *out) {
    if (!strchr("{[", out->str[out->len - 1]))
        g_string_append_c(out, ',');
}

static void append_key(GString *out, const char *key) {
    append_comma_unless_first(out);
    g_string_append_c(out, '"');
    g_string_append(out, key);
    g_string_append(out, "\":");
}

static void append_numbers(GString *out, const double *numbers, size_t count) {
    g_string_append_c(out, '[');
    for (size_t i = 0; i < count; i++) {
        append_comma_unless_first(out);
        json_text_append_number(out, numbers[i]);
    }
    g_string_append_c(out, ']');
}

static void append_colour(GString *out, Colour colour) {
    g_string_append_printf(out, "\"#%06x\"", colour & 0xffffff);
}

/* Parsed again, since text typed into the editor may be spread over lines. */
static void append_properties(GString *out, const char *text) {
    g_auto(JsonScanner) scanner = json_scanner_start(text, strlen(text));
    json_scanner_copy(&scanner, out);
}

static void append_value(GString *out, const Field *field, const void *value);

static void append_group(GString *out, const Schema *schema, const void *value) {
    g_string_append_c(out, '{');
    for (const Field *field = schema->fields; field->key; field++) {
        if (field_is_written(field, schema, value)) {
            append_key(out, field->key);
            append_value(out, field, field_value(field, value));
        }
    }
    g_string_append_c(out, '}');
}

static void append_list(GString *out, const Field *field, FieldList list) {
    g_string_append_c(out, '[');
    for (int i = 0; i < list.count; i++) {
        append_comma_unless_first(out);
        append_value(out, field->item, field_list_item(field, list, i));
    }
    g_string_append_c(out, ']');
}

static void append_face(GString *out, const FaceName *face) {
    g_string_append_printf(out, "\"%s:%d\"", face_part_name(face->part), face->index);
}

static void append_palette(GString *out, const Palette *palette) {
    g_string_append_c(out, '[');
    for (int i = 0; i < palette->count; i++) {
        append_comma_unless_first(out);
        append_colour(out, palette->colours[i]);
    }
    g_string_append_c(out, ']');
}

static void append_value(GString *out, const Field *field, const void *value) {
    switch (field->type) {
    case FIELD_NUMBER:
        json_text_append_number(out, *(const double *)value);
        break;
    case FIELD_WHOLE:
        g_string_append_printf(out, "%d", *(const int *)value);
        break;
    case FIELD_FLAG:
        g_string_append(out, *(const bool *)value ? "true" : "false");
        break;
    case FIELD_PAIR:
    case FIELD_TRIPLE:
        append_numbers(out, value, field_size(field) / sizeof(double));
        break;
    case FIELD_COLOUR:
        append_colour(out, *(const Colour *)value);
        break;
    case FIELD_CHOICE:
        json_text_append_string(out, field->choices[*(const int *)value]);
        break;
    case FIELD_FACE:
        append_face(out, value);
        break;
    case FIELD_PALETTE:
        append_palette(out, *(Palette *const *)value);
        break;
    case FIELD_TEXT:
    case FIELD_REFERENCE:
        json_text_append_string(out, *(char *const *)value);
        break;
    case FIELD_JSON:
        append_properties(out, *(char *const *)value);
        break;
    case FIELD_GROUP:
        append_group(out, field->schema, value);
        break;
    case FIELD_POINTER:
        append_group(out, field->schema, *(void *const *)value);
        break;
    case FIELD_LIST:
        append_list(out, field, field_list(value));
        break;
    }
}

void record_append_json(GString *out, const void *record) {
    if (record)
        append_group(out, schema_of_table(((const Record *)record)->table), record);
    else
        g_string_append(out, "null");
}

static void append_changed_table(GString *out, const Change *change, Table table) {
    bool is_open = false;
    for (guint i = 0; i < change->entries->len; i++) {
        const ChangeEntry *entry = change_entry(change, i);
        if (entry->table != table)
            continue;
        if (!is_open)
            append_key(out, table_name(table));
        g_string_append_c(out, is_open ? ',' : '{');
        is_open = true;
        json_text_append_string(out, entry->id);
        g_string_append_c(out, ':');
        record_append_json(out, entry->record);
    }
    if (is_open)
        g_string_append_c(out, '}');
}

static bool is_null(const Field *field, const void *value) {
    return (field_is_string(field) || field->type == FIELD_POINTER ||
            field->type == FIELD_PALETTE) &&
           !*(void *const *)value;
}

void change_append_json(GString *out, const Change *change) {
    g_string_append_c(out, '{');
    for (const Field *key = map_settings_schema.fields; key->key; key++) {
        /* The second test is for a key that extends one that is set. */
        if (!change_sets(change, key) &&
            !field_is_written(key, &map_settings_schema, &change->settings))
            continue;
        const void *value = field_value(key, &change->settings);
        append_key(out, key->key);
        if (is_null(key, value))
            g_string_append(out, "null");
        else
            append_value(out, key, value);
    }
    for (Table table = 0; table < TABLE_COUNT; table++)
        append_changed_table(out, change, table);
    g_string_append_c(out, '}');
}

/* The empty line lets git merge edits to neighbours. */
static GString *begin_member(GString *out, const char *key) {
    g_string_append_printf(out, ",\n\n\"%s\": ", key);
    return out;
}

static void append_table(GString *out, const Map *map, Table table) {
    g_autoptr(GPtrArray) records = map_list(map, table);
    g_string_append(begin_member(out, table_name(table)), "{\n");
    for (guint i = 0; i < records->len; i++) {
        const Record *record = g_ptr_array_index(records, i);
        if (i > 0)
            g_string_append(out, ",\n\n");
        json_text_append_string(out, record->id);
        g_string_append(out, ": ");
        record_append_json(out, record);
    }
    g_string_append(out, "\n}");
}

int map_format_version(const Map *map) {
    int version = schema_version(&map_settings_schema, map_settings(map));
    for (Table table = 0; table < TABLE_COUNT; table++) {
        if (map_count(map, table) > 0)
            version = MAX(version, table_schemas[table].since);
        MapCursor cursor = map_cursor(map, table);
        for (const void *record; version < FORMAT_VERSION && (record = map_cursor_next(&cursor));) {
            int needed = schema_version(schema_of_table(table), record);
            version = MAX(version, needed);
        }
    }
    return version;
}

GString *map_to_text(const Map *map) {
    GString *out = g_string_new(NULL);
    g_string_printf(out, "{\"format\": \"%s\", \"version\": %d", FORMAT_NAME,
                    map_format_version(map));
    for (const Field *key = map_settings_schema.fields; key->key; key++)
        if (field_is_written(key, &map_settings_schema, map_settings(map)))
            append_value(begin_member(out, key->key), key, field_value(key, map_settings(map)));
    for (Table table = 0; table < TABLE_COUNT; table++)
        if (map_count(map, table) > 0)
            append_table(out, map, table);
    return g_string_append(out, "}\n");
}

static bool verify_everything(const Map *map, GError **error) {
    for (Table table = 0; table < TABLE_COUNT; table++) {
        g_autoptr(GPtrArray) records = map_list(map, table);
        for (guint i = 0; i < records->len; i++)
            if (!record_verify(g_ptr_array_index(records, i), error))
                return false;
    }
    return map_verify_totals(map, error);
}

GBytes *map_encode(const Map *map, const char *path, GError **error) {
    g_autofree char *name = g_filename_display_name(path);
    if (!verify_everything(map, error)) {
        g_prefix_error(error, "%s: not written: ", name);
        return NULL;
    }
    g_autoptr(GString) text = map_to_text(map);
    if (text->len > LIMIT_FILE_BYTES) {
        error_set(error, ENFILADE_ERROR_LIMIT,
                  "%s: not written: the file would be larger than the limit of 256 MiB", name);
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&text));
}

bool map_save(const Map *map, const char *path, GError **error) {
    g_autoptr(GBytes) text = map_encode(map, path, error);
    return text && file_replace(path, g_bytes_get_data(text, NULL), g_bytes_get_size(text), error);
}
