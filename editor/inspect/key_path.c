#include "editor/inspect/key_path.h"

static void descend(FieldRef ref, const char *path, int only, GArray *refs);

static void find_member(const Schema *schema, void *owner, const char *path, int only,
                        GArray *refs) {
    gsize length = strcspn(path, ".");
    for (const Field *field = schema->fields; field->key; field++) {
        bool is_named = strncmp(field->key, path, length) == 0 && field->key[length] == '\0';
        if (is_named && field_applies(field, owner) &&
            (!field->presence || ((const bool *)owner)[field->presence]))
            descend((FieldRef){field, owner, field_value(field, owner)}, path + length, only, refs);
    }
}

static void find_items(FieldRef ref, const char *path, int only, GArray *refs) {
    FieldList list = field_list(ref.value);
    int wanted = *path == '*' ? only : (int)g_ascii_strtoll(path, NULL, 10);
    int end = wanted < 0 ? list.count : MIN(list.count, wanted + 1);
    for (int i = MAX(wanted, 0); i < end; i++) {
        descend((FieldRef){ref.field->item, ref.value, field_list_item(ref.field, list, i)},
                path + strcspn(path, "."), only, refs);
    }
}

/* `path` is what is left of it: nothing, or a dot and more steps. */
static void descend(FieldRef ref, const char *path, int only, GArray *refs) {
    if (ref.field->type == FIELD_POINTER)
        ref.value = *(void **)ref.value;
    if (!ref.value)
        return;
    if (!*path)
        g_array_append_val(refs, ref);
    else if (ref.field->type == FIELD_LIST)
        find_items(ref, path + 1, only, refs);
    else if (ref.field->schema)
        find_member(ref.field->schema, ref.value, path + 1, only, refs);
}

void key_path_find(const void *record, const char *path, int only, GArray *refs) {
    find_member(schema_of_table(((const Record *)record)->table), (void *)record, path, only, refs);
}

void field_ref_insert_item(FieldRef list, int index, const void *item) {
    FieldList items = field_list(list.value);
    gsize size = field_size(list.field->item);
    items.items = g_realloc_n(items.items, (gsize)items.count + 1, size);
    char *place = field_list_item(list.field, items, index);
    memmove(place + size, place, size * (gsize)(items.count - index));
    memcpy(place, item, size);
    items.count++;
    memcpy(list.value, &items, sizeof items);
}

void field_ref_remove_item(FieldRef list, int index) {
    FieldList items = field_list(list.value);
    gsize size = field_size(list.field->item);
    char *place = field_list_item(list.field, items, index);
    if (list.field->item->schema)
        schema_clear(list.field->item->schema, place);
    items.count--;
    memmove(place, place + size, size * (gsize)(items.count - index));
    memcpy(list.value, &items, sizeof items);
}
