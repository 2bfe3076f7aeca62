#include "formats/base/json_tree.h"

static void append_object(GString *out, const json_t *object) {
    const char *key = NULL;
    json_t *member = NULL;
    const char *separator = "";
    g_string_append_c(out, '{');
    json_object_foreach ((json_t *)object, key, member) {
        g_string_append(out, separator);
        json_text_append_string(out, key);
        g_string_append_c(out, ':');
        json_tree_append(out, member);
        separator = ",";
    }
    g_string_append_c(out, '}');
}

static void append_array(GString *out, const json_t *array) {
    g_string_append_c(out, '[');
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (i > 0)
            g_string_append_c(out, ',');
        json_tree_append(out, json_array_get(array, i));
    }
    g_string_append_c(out, ']');
}

void json_tree_append(GString *out, const json_t *value) {
    if (json_is_object(value))
        append_object(out, value);
    else if (json_is_array(value))
        append_array(out, value);
    else if (json_is_string(value))
        json_text_append_bytes(out, json_string_value(value), json_string_length(value));
    else if (json_is_integer(value))
        g_string_append_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_real(value))
        json_text_append_number(out, json_real_value(value));
    else if (json_is_boolean(value))
        g_string_append(out, json_is_true(value) ? "true" : "false");
    else
        g_string_append(out, "null");
}
