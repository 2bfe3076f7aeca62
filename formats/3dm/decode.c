/* From JSON values to records. As in verify.c, a message is built from the inside out. */
#include "formats/3dm/decode.h"

#include "formats/3dm/read.h"
#include "formats/base/error.h"
#include "formats/base/json_text.h"
#include "formats/map/schema.h"
#include "formats/map/shape.h"
#include "formats/map/verify.h"

static bool expected(GError **error, const char *what) {
    return error_set(error, ENFILADE_ERROR_INVALID, ": expected %s", what);
}

/* NULL unless it is a string that C can hold. */
static const char *plain_string(const json_t *json) {
    const char *text = json_string_value(json);
    return text && strlen(text) == json_string_length(json) ? text : NULL;
}

static bool decode_numbers(const json_t *json, double *numbers, size_t count, GError **error) {
    bool sound = json_array_size(json) == count;
    for (size_t i = 0; sound && i < count; i++) {
        sound = json_is_number(json_array_get(json, i));
        numbers[i] = json_number_value(json_array_get(json, i));
    }
    return sound ||
           expected(error, count == 2 ? "a list of two numbers" : "a list of three numbers");
}

static bool decode_colour(const json_t *json, Colour *colour, GError **error) {
    const char *text = plain_string(json);
    return (text && colour_parse(text, colour)) || expected(error, "a colour such as \"#80c0ff\"");
}

static bool decode_choice(const Field *field, const json_t *json, int *choice, GError **error) {
    for (*choice = 0; field->choices[*choice]; (*choice)++) {
        if (g_strcmp0(plain_string(json), field->choices[*choice]) == 0)
            return true;
    }
    g_autofree char *choices = g_strjoinv("\", \"", (char **)field->choices);
    return error_set(error, ENFILADE_ERROR_INVALID, ": expected one of \"%s\"", choices);
}

static bool decode_face(const json_t *json, FaceName *face, GError **error) {
    const char *text = plain_string(json);
    for (FacePart part = FACE_WALL; text && part <= FACE_CEILING; part++) {
        size_t length = strlen(face_part_name(part));
        guint64 index = 0;
        if (g_str_has_prefix(text, face_part_name(part)) && text[length] == ':' &&
            g_ascii_string_to_unsigned(text + length + 1, 10, 0, G_MAXINT, &index, NULL)) {
            *face = (FaceName){part, (int)index};
            return true;
        }
    }
    return expected(error, "a face such as \"wall:0\", \"floor:0\" or \"ceiling:0\"");
}

static bool decode_text(const json_t *json, char **text, GError **error) {
    *text = g_strdup(plain_string(json));
    return *text || expected(error, json_is_string(json) ? "a string with no \\u0000" : "a string");
}

static bool decode_properties(const json_t *json, char **text, GError **error) {
    if (!json_is_object(json))
        return expected(error, "an object");
    GString *out = g_string_new(NULL);
    json_text_append_value(out, json);
    *text = g_string_free(out, false);
    return true;
}

static bool decode_value(const Field *field, const json_t *json, void *value, GError **error);

static bool decode_list(const Field *field, const json_t *json, void *value, GError **error) {
    if (!json_is_array(json))
        return expected(error, "a list");
    size_t count = json_array_size(json);
    if (field->high > 0 && (double)count > field->high)
        return error_set(error, ENFILADE_ERROR_LIMIT, ": %zu items are past the limit of %d", count,
                         (int)field->high);
    FieldList list = {g_malloc0_n(count, field_size(field->item)), (int)count};
    memcpy(value, &list, sizeof list);
    for (int i = 0; i < list.count; i++) {
        void *item = field_list_item(field, list, i);
        if (field->item->type == FIELD_GROUP)
            memcpy(item, field->item->schema->defaults, field->item->schema->size);
        if (!decode_value(field->item, json_array_get(json, (size_t)i), item, error)) {
            g_prefix_error(error, "[%d]", i);
            return false;
        }
    }
    return true;
}

/* NULL if the schema does not have the key; otherwise the field for this owner, if there is one. */
static const Field *find_field(const Schema *schema, const char *key, const void *owner) {
    const Field *found = NULL;
    for (const Field *field = schema->fields; field->key; field++) {
        if (field->key[0] == key[0] && g_str_equal(field->key, key)) {
            found = field;
            if (field_applies(field, owner))
                break;
        }
    }
    return found;
}

static bool refuse_key(const Schema *schema, const char *key, const void *owner, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_text_append_string(text, key);
    if (find_field(schema, key, owner))
        return error_set(error, ENFILADE_ERROR_INVALID, ": a %s portal does not take the key %s",
                         portal_kind_name(((const Portal *)owner)->kind), text->str);
    const char *separator = "; the keys here are ";
    for (const Field *field = schema->fields; field->key; field++) {
        if (field_applies(field, owner)) {
            g_string_append_printf(text, "%s%s", separator, field->key);
            separator = ", ";
        }
    }
    return error_set(error, ENFILADE_ERROR_INVALID, ": unknown key %s", text->str);
}

static bool decode_member(const Field *field, const json_t *json, void *owner, GError **error) {
    if (field->presence)
        ((bool *)owner)[field->presence] = true;
    if (decode_value(field, json, field_value(field, owner), error))
        return true;
    g_prefix_error(error, ".%s", field->key);
    return false;
}

static bool decode_group(const Schema *schema, const json_t *json, void *value, GError **error) {
    if (!json_is_object(json))
        return expected(error, "an object");
    /* A choice that comes first, such as a portal's kind, says which other keys there are. */
    const Field *first = schema->fields;
    const json_t *choice = first->type == FIELD_CHOICE ? json_object_get(json, first->key) : NULL;
    if (choice && !decode_member(first, choice, value, error))
        return false;
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach ((json_t *)json, key, member) {
        const Field *field = find_field(schema, key, value);
        if (field && field->kinds && !choice)
            continue;
        if (!field || !field_applies(field, value))
            return refuse_key(schema, key, value, error);
        if (!decode_member(field, member, value, error))
            return false;
    }
    for (const Field *field = schema->fields; field->key; field++) {
        if (field->required && field_applies(field, value) && !json_object_get(json, field->key))
            return error_set(error, ENFILADE_ERROR_INVALID, ": the key \"%s\" is missing",
                             field->key);
    }
    return true;
}

static bool decode_value(const Field *field, const json_t *json, void *value, GError **error) {
    switch (field->type) {
    case FIELD_NUMBER:
        *(double *)value = json_number_value(json);
        return json_is_number(json) || expected(error, "a number");
    case FIELD_FLAG:
        *(bool *)value = json_is_true(json);
        return json_is_boolean(json) || expected(error, "true or false");
    case FIELD_PAIR:
    case FIELD_TRIPLE:
        return decode_numbers(json, value, field_size(field) / sizeof(double), error);
    case FIELD_COLOUR:
        return decode_colour(json, value, error);
    case FIELD_CHOICE:
        return decode_choice(field, json, value, error);
    case FIELD_FACE:
        return decode_face(json, value, error);
    case FIELD_TEXT:
        return decode_text(json, value, error);
    case FIELD_JSON:
        return decode_properties(json, value, error);
    case FIELD_GROUP:
        return decode_group(field->schema, json, value, error);
    case FIELD_POINTER:
        *(void **)value = g_memdup2(field->schema->defaults, field->schema->size);
        return decode_group(field->schema, json, *(void **)value, error);
    case FIELD_LIST:
        return decode_list(field, json, value, error);
    }
    g_assert_not_reached();
}

void *record_from_json(Table table, const char *id, const json_t *json, GError **error) {
    g_autoptr(Record) record = record_new(table, id);
    if (!decode_group(schema_of_table(table), json, record, error)) {
        record_prefix_error(table, id, error);
        return NULL;
    }
    Shape *shape = (Shape *)record_shape(record);
    if (shape && !json_object_get(json, "walls"))
        shape_set_outline(shape, shape->outline.items, shape->outline.count, NULL);
    return record_verify(record, error) ? g_steal_pointer(&record) : NULL;
}

static bool decode_palette(Change *change, const json_t *json, GError **error) {
    Palette palette = {.count = (int)MIN(json_array_size(json), PALETTE_MOST_COLOURS + 1)};
    if (!json_is_null(json) && (palette.count < 1 || palette.count > PALETTE_MOST_COLOURS))
        return expected(error, "a list of 1 to 256 colours");
    for (int i = 0; i < palette.count; i++) {
        if (!decode_colour(json_array_get(json, (size_t)i), &palette.colours[i], error)) {
            g_prefix_error(error, "[%d]", i);
            return false;
        }
    }
    change_set_palette(change, json_is_null(json) ? NULL : &palette);
    return true;
}

static bool refuse_top_key(const char *key, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    json_text_append_string(text, key);
    g_string_append(text, "; a map has title, start, palette");
    for (Table table = 0; table < TABLE_COUNT; table++)
        g_string_append_printf(text, ", %s", table_name(table));
    return error_set(error, ENFILADE_ERROR_INVALID, "unknown key %s", text->str);
}

bool decode_lone_value(Change *change, const char *key, const json_t *json, GError **error) {
    bool is_title = g_str_equal(key, "title");
    bool sound = false;
    if (g_str_equal(key, "palette")) {
        sound = decode_palette(change, json, error);
    } else if (is_title || g_str_equal(key, "start")) {
        g_autofree char *text = NULL;
        sound = json_is_null(json) || decode_text(json, &text, error);
        (is_title ? change_set_title : change_set_start)(change, text);
    } else {
        return refuse_top_key(key, error);
    }
    if (!sound)
        g_prefix_error(error, "%s", key);
    return sound;
}

static bool decode_table(Change *change, Table table, const json_t *json, GError **error) {
    if (!json_is_object(json))
        return error_set(error, ENFILADE_ERROR_INVALID,
                         "%s: expected an object from ids to records", table_name(table));
    const char *id = NULL;
    json_t *member = NULL;
    json_object_foreach ((json_t *)json, id, member) {
        g_autoptr(Record) record =
            json_is_null(member) ? NULL : record_from_json(table, id, member, error);
        if (!record && !json_is_null(member))
            return false;
        change_set(change, table, id, record);
    }
    return true;
}

Change *change_from_json(const json_t *json, GError **error) {
    if (!json_is_object(json)) {
        error_set(error, ENFILADE_ERROR_INVALID, "a change must be an object of tables");
        return NULL;
    }
    g_autoptr(Change) change = change_new();
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach ((json_t *)json, key, member) {
        Table table = table_from_name(key);
        if (table == TABLE_COUNT ? !decode_lone_value(change, key, member, error)
                                 : !decode_table(change, table, member, error))
            return NULL;
    }
    return g_steal_pointer(&change);
}
