#include "editor/inspect/key_path.h"

static void descend(Slot slot, const char *path, int only, GArray *slots);

static void find_member(const Schema *schema, void *owner, const char *path, int only,
                        GArray *slots) {
    gsize length = strcspn(path, ".");
    for (const Field *field = schema->fields; field->key; field++) {
        bool is_named = strncmp(field->key, path, length) == 0 && field->key[length] == '\0';
        if (is_named && field_applies(field, owner) &&
            (!field->presence || ((const bool *)owner)[field->presence])) {
            descend((Slot){field, owner, field_value(field, owner)}, path + length, only, slots);
        }
    }
}

static void find_items(Slot slot, const char *path, int only, GArray *slots) {
    FieldList list = field_list(slot.value);
    int wanted = *path == '*' ? only : (int)g_ascii_strtoll(path, NULL, 10);
    int end = wanted < 0 ? list.count : MIN(list.count, wanted + 1);
    for (int i = MAX(wanted, 0); i < end; i++) {
        descend((Slot){slot.field->item, slot.value, field_list_item(slot.field, list, i)},
                path + strcspn(path, "."), only, slots);
    }
}

/* `path` is what is left of it: nothing, or a dot and more steps. */
static void descend(Slot slot, const char *path, int only, GArray *slots) {
    if (slot.field->type == FIELD_POINTER) {
        slot.value = *(void **)slot.value;
    }
    if (!slot.value) {
        return;
    }
    if (!*path) {
        g_array_append_val(slots, slot);
    } else if (slot.field->type == FIELD_LIST) {
        find_items(slot, path + 1, only, slots);
    } else if (slot.field->schema) {
        find_member(slot.field->schema, slot.value, path + 1, only, slots);
    }
}

void key_path_find(const void *record, const char *path, int only, GArray *slots) {
    find_member(schema_of_table(((const Record *)record)->table), (void *)record, path, only,
                slots);
}

void slot_insert_item(Slot list, int index, const void *item) {
    FieldList items = field_list(list.value);
    gsize size = field_size(list.field->item);
    items.items = g_realloc_n(items.items, (gsize)items.count + 1, size);
    char *place = field_list_item(list.field, items, index);
    memmove(place + size, place, size * (gsize)(items.count - index));
    memcpy(place, item, size);
    items.count++;
    memcpy(list.value, &items, sizeof items);
}

void slot_remove_item(Slot list, int index) {
    FieldList items = field_list(list.value);
    gsize size = field_size(list.field->item);
    char *place = field_list_item(list.field, items, index);
    if (list.field->item->schema) {
        schema_clear(list.field->item->schema, place);
    }
    items.count--;
    memmove(place, place + size, size * (gsize)(items.count - index));
    memcpy(list.value, &items, sizeof items);
}
