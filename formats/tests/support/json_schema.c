#include "formats/tests/support/json_schema.h"

#include "formats/3dm/read.h"
#include "formats/base/json_tree.h"
#include "formats/map/map_settings.h"

/* Every function returns a new reference, and adds the groups that it meets to `definitions`. */
static json_t *describe_field(json_t *definitions, const Field *field);

static json_t *number(double value) {
    return value == trunc(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *refer_to(const char *name) {
    return json_pack("{s s+}", "$ref", "#/$defs/", name);
}

static json_t *describe_number(const Field *field) {
    if (field->low >= field->high)
        return refer_to("number");
    return json_pack("{ss so so}", "type", field->type == FIELD_WHOLE ? "integer" : "number",
                     "minimum", number(field->low), "maximum", number(field->high));
}

static json_t *describe_list(json_t *items, double least, double most) {
    return json_pack("{ss so so* so*}", "type", "array", "items", items, "minItems",
                     least > 0 ? number(least) : NULL, "maxItems", most > 0 ? number(most) : NULL);
}

static json_t *describe_choices(const Field *field) {
    json_t *choices = json_array();
    for (const char *const *choice = field->choices; *choice; choice++)
        json_array_append_new(choices, json_string(*choice));
    return json_pack("{so}", "enum", choices);
}

static void require(json_t *rule, const char *key) {
    if (!json_object_get(rule, "required"))
        json_object_set_new(rule, "required", json_array());
    json_array_append_new(json_object_get(rule, "required"), json_string(key));
}

/* The keys that only some kinds take. The group's first key is its kind. */
static json_t *describe_kind(json_t *definitions, const Schema *schema, int kind) {
    json_t *keys = json_object(), *rule = json_pack("{so}", "properties", keys);
    for (const Field *field = schema->fields; field->key; field++) {
        if (field->kinds & 1U << kind) {
            json_object_set_new(keys, field->key, describe_field(definitions, field));
            if (field->required)
                require(rule, field->key);
        } else if (field->kinds && !json_object_get(keys, field->key)) {
            json_object_set_new(keys, field->key, json_false());
        }
    }
    return json_pack("{s{s{s{ss}}} so}", "if", "properties", schema->fields->key, "const",
                     schema->fields->choices[kind], "then", rule);
}

static json_t *describe_key(json_t *definitions, const Schema *schema, const Field *field) {
    if (field->kinds)
        return json_pack("{s s+}", "description", "Depends on the ", schema->fields->key);
    json_t *rule = describe_field(definitions, field);
    if (field->type == FIELD_NUMBER && !field->required && schema->defaults)
        json_object_set_new(rule, "default",
                            number(*(double *)field_value(field, schema->defaults)));
    return rule;
}

static json_t *describe_group(json_t *definitions, const Schema *schema) {
    json_t *keys = json_object();
    json_t *rule = json_pack("{ss sb}", "type", "object", "additionalProperties", false);
    bool has_kinds = false;
    for (const Field *field = schema->fields; field->key; field++) {
        json_object_set_new(keys, field->key, describe_key(definitions, schema, field));
        if (field->required && !field->kinds)
            require(rule, field->key);
        has_kinds |= field->kinds != 0;
    }
    json_object_set_new(rule, "properties", keys);
    if (has_kinds) {
        json_t *kinds = json_array();
        for (int kind = 0; schema->fields->choices[kind]; kind++)
            json_array_append_new(kinds, describe_kind(definitions, schema, kind));
        json_object_set_new(rule, "allOf", kinds);
    }
    return rule;
}

static json_t *define_group(json_t *definitions, const Schema *schema) {
    if (!json_object_get(definitions, schema->name))
        json_object_set_new(definitions, schema->name, describe_group(definitions, schema));
    return refer_to(schema->name);
}

static json_t *describe_type(json_t *definitions, const Field *field) {
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_WHOLE:
        return describe_number(field);
    case FIELD_FLAG:
        return json_pack("{ss}", "type", "boolean");
    case FIELD_PAIR:
        return describe_list(describe_number(field), 2, 2);
    case FIELD_TRIPLE:
        return describe_list(describe_number(field), 3, 3);
    case FIELD_COLOUR:
        return refer_to("colour");
    case FIELD_CHOICE:
        return describe_choices(field);
    case FIELD_FACE:
        return json_pack("{ss ss}", "type", "string", "pattern", "^(wall|floor|ceiling):[0-9]+$");
    case FIELD_TEXT:
    case FIELD_REFERENCE:
        return json_pack("{ss}", "type", "string");
    case FIELD_JSON:
        return json_pack("{ss}", "type", "object");
    case FIELD_PALETTE:
        return describe_list(refer_to("colour"), 1, PALETTE_MOST_COLOURS);
    case FIELD_GROUP:
    case FIELD_POINTER:
        return define_group(definitions, field->schema);
    case FIELD_LIST:
        return describe_list(describe_field(definitions, field->item), field->low, field->high);
    }
    g_assert_not_reached();
}

/* An object with only a description, or with nothing if there is nothing to say. */
static json_t *describe_in_words(const Field *field) {
    g_autoptr(GString) text = g_string_new(NULL);
    if (field->since > 1)
        g_string_append_printf(text, "Version %d. ", field->since);
    if (field->type == FIELD_REFERENCE)
        g_string_append_printf(text, "An id in \"%s\". ", table_name(field->target));
    if (field->help)
        g_string_append_printf(text, "%s. ", field->help);
    return json_pack("{ss*}", "description", text->len > 0 ? g_strchomp(text->str) : NULL);
}

static json_t *describe_field(json_t *definitions, const Field *field) {
    json_t *rule = describe_in_words(field);
    json_object_update_new(rule, describe_type(definitions, field));
    g_autoptr(json_t) more = field->keywords ? json_loads(field->keywords, 0, NULL) : json_object();
    g_assert_nonnull(more);
    json_object_update_recursive(rule, more);
    return rule;
}

static json_t *describe_table(json_t *definitions, Table table) {
    json_t *rule = describe_in_words(&(Field){.since = table_schemas[table].since});
    json_object_update_new(rule, json_pack("{ss si so so}", "type", "object", "maxProperties",
                                           LIMIT_RECORDS, "propertyNames", refer_to("id"),
                                           "additionalProperties",
                                           define_group(definitions, schema_of_table(table))));
    return rule;
}

/* As in verify.c and decode.c: what needs a palette beside it. */
static json_t *describe_palette_needs(void) {
    return json_pack("[{s{s[s]} s{s[s]}} {s{s[s] s{s{si}}} s{s[s]}}]", "if", "required",
                     "palette_options", "then", "required", "palette", "if", "required", "textures",
                     "properties", "textures", "minProperties", 1, "then", "required", "palette");
}

char *json_schema_generate(void) {
    json_t *definitions =
        json_pack("{s{ss si s{ss}} s{ss so so} s{ss ss}}", "id", "type", "string", "minLength", 1,
                  "not", "pattern", "[\\x01-\\x1f\\x7f-\\x9f]", "number", "type", "number",
                  "minimum", number(-LIMIT_NUMBER), "maximum", number(LIMIT_NUMBER), "colour",
                  "type", "string", "pattern", "^#[0-9a-fA-F]{6}$");
    json_t *keys = json_pack("{s{ss} s{ss ss si si}}", "format", "const", FORMAT_NAME, "version",
                             "description", "The latest version that any of the map's keys needs",
                             "type", "integer", "minimum", 1, "maximum", FORMAT_VERSION);
    for (const Field *key = map_settings_schema.fields; key->key; key++)
        json_object_set_new(keys, key->key, describe_key(definitions, &map_settings_schema, key));
    for (Table table = 0; table < TABLE_COUNT; table++)
        json_object_set_new(keys, table_name(table), describe_table(definitions, table));
    g_autoptr(json_t) root = json_pack(
        "{ss so ss s[ss] sb so so so}", "$schema", "https://json-schema.org/draft/2020-12/schema",
        "title", json_sprintf("Enfilade map, up to format version %d", FORMAT_VERSION), "type",
        "object", "required", "format", "version", "additionalProperties", false, "properties",
        keys, "allOf", describe_palette_needs(), "$defs", definitions);
    g_autofree char *text =
        json_dumps(root, JSON_INDENT(2) | JSON_ENSURE_ASCII | JSON_REAL_PRECISION(15));
    return g_strconcat(text, "\n", NULL);
}
