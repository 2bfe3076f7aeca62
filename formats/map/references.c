#include "formats/map/references.h"

static void visit_value(const Field *field, void *value, ReferenceVisitor *visit, void *data) {
    if (field->type == FIELD_REFERENCE && *(char **)value) {
        visit(field, value, data);
    } else if (field->type == FIELD_GROUP) {
        schema_visit_references(field->schema, value, visit, data);
    } else if (field->type == FIELD_POINTER && *(void **)value) {
        schema_visit_references(field->schema, *(void **)value, visit, data);
    } else if (field->type == FIELD_LIST) {
        FieldList list = field_list(value);
        for (int i = 0; i < list.count; i++)
            visit_value(field->item, field_list_item(field, list, i), visit, data);
    }
}

static bool may_hold_references(const Field *field) {
    const Field *leaf = field->item ? field->item : field;
    return leaf->type == FIELD_REFERENCE || leaf->schema || leaf->item;
}

void schema_visit_references(const Schema *schema, const void *value, ReferenceVisitor *visit,
                             void *data) {
    for (const Field *field = schema->fields; field->key; field++)
        if (may_hold_references(field) && field_applies(field, value))
            visit_value(field, field_value(field, value), visit, data);
}

typedef struct ReferenceSearch {
    Table table;
    const char *id, *new_id;
    bool is_found;
} ReferenceSearch;

static bool is_sought(const ReferenceSearch *search, const Field *field, const char *id) {
    return field->target == search->table && g_strcmp0(id, search->id) == 0;
}

static void redirect(const Field *field, char **id, void *data) {
    ReferenceSearch *search = data;
    if (is_sought(search, field, *id)) {
        record_set_text(id, search->new_id);
        search->is_found = true;
    }
}

bool schema_redirect(const Schema *schema, void *value, Table table, const char *id,
                     const char *new_id) {
    ReferenceSearch search = {table, id, new_id, false};
    schema_visit_references(schema, value, redirect, &search);
    return search.is_found;
}

/* These return whether the value is left. They note a reference that cascades as found. */
static bool clear_in_value(const Field *field, void *value, ReferenceSearch *search);

static bool clear_in_group(const Schema *schema, void *value, ReferenceSearch *search) {
    bool is_left = true;
    for (const Field *field = schema->fields; field->key; field++)
        if (may_hold_references(field) && field_applies(field, value))
            is_left &= clear_in_value(field, field_value(field, value), search) || !field->required;
    return is_left;
}

static bool clear_in_list(const Field *field, void *value, ReferenceSearch *search) {
    FieldList list = field_list(value);
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        void *item = field_list_item(field, list, i);
        if (clear_in_value(field->item, item, search))
            memmove(field_list_item(field, list, kept++), item, field_size(field->item));
        else
            field_clear(field->item, item);
    }
    list.count = kept;
    memcpy(value, &list, sizeof list);
    return kept >= field->low;
}

static bool clear_in_value(const Field *field, void *value, ReferenceSearch *search) {
    if (field->type == FIELD_LIST)
        return clear_in_list(field, value, search);
    if (field->type == FIELD_GROUP)
        return clear_in_group(field->schema, value, search);
    bool goes = false;
    if (field->type == FIELD_POINTER) {
        goes = *(void **)value && !clear_in_group(field->schema, *(void **)value, search);
    } else if (field->type == FIELD_REFERENCE && is_sought(search, field, *(char **)value)) {
        search->is_found |= field->on_delete == ON_DELETE_CASCADE;
        goes = field->on_delete == ON_DELETE_CLEAR;
    }
    if (goes) {
        field_clear(field, value);
        *(void **)value = NULL;
    }
    return !goes;
}

bool schema_clear_references(const Schema *schema, void *value, Table table, const char *id) {
    ReferenceSearch search = {table, id, NULL, false};
    return clear_in_group(schema, value, &search) && !search.is_found;
}
