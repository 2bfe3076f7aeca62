#include "editor/inspect/keyed.h"

#include "formats/base/error.h"
#include "formats/base/json_tree.h"

GArray *subject_find_slots(const Subject *subject, const void *record, const char *path) {
    GArray *slots = g_array_new(false, false, sizeof(Slot));
    bool is_part = subject->item.kind == ITEM_WALL || subject->item.kind == ITEM_CORNER;
    const char *own = subject->item.kind == ITEM_WALL ? "walls.*" : "outline.*";
    if (record && (!is_part || g_str_has_prefix(path, own))) {
        key_path_find(record, path, is_part ? subject->item.index : -1, slots);
    }
    return slots;
}

GArray *subject_find_own_slots(const Subject *subject, const void *record) {
    const char *key = subject->setting->key;
    if (subject->section->focus != FOCUS_SURFACE && subject->section->focus != FOCUS_POINT) {
        return subject_find_slots(subject, record, key);
    }
    g_autofree char *path = g_strconcat(subject->focus, *key ? "." : "", key, NULL);
    return subject_find_slots(subject, record, path);
}

static char *join_words(const TextList *words) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < words->count; i++) {
        g_string_append_printf(text, i > 0 ? ", %s" : "%s", words->items[i]);
    }
    return g_string_free(text, false);
}

static void set_words(TextList *words, const char *text) {
    for (int i = 0; i < words->count; i++) {
        g_free(words->items[i]);
    }
    g_free(words->items);
    g_auto(GStrv) pieces = g_strsplit_set(text ? text : "", ", \t", -1);
    *words = (TextList){g_new(char *, g_strv_length(pieces)), 0};
    for (char **piece = pieces; *piece; piece++) {
        if (**piece) {
            words->items[words->count++] = g_strdup(*piece);
        }
    }
}

Value slot_read(const Subject *subject, Slot slot) {
    switch (slot.field->type) {
    case FIELD_FLAG:
        return (Value){.number = *(const bool *)slot.value};
    case FIELD_COLOUR:
        return (Value){.number = *(const Colour *)slot.value};
    case FIELD_CHOICE:
        return (Value){.text = slot.field->choices[*(const int *)slot.value]};
    case FIELD_TEXT:
    case FIELD_JSON:
        return (Value){.text = *(char *const *)slot.value};
    case FIELD_LIST:
        return (Value){.text = subject_keep_text(subject, join_words(slot.value))};
    case FIELD_NUMBER:
    case FIELD_PAIR:
    case FIELD_TRIPLE:
        return (Value){.number = ((const double *)slot.value)[subject->part]};
    default:
        return (Value){0};
    }
}

static bool prepare_json(const Subject *subject, Value *value, GError **error) {
    json_error_t cause;
    g_autoptr(json_t) json = json_loads(value->text, JSON_REJECT_DUPLICATES, &cause);
    if (!json_is_object(json)) {
        return error_set(error, ENFILADE_ERROR_INVALID,
                         _("Properties are a JSON object, such as {\"keys\": 2}. %s"),
                         json ? "" : cause.text);
    }
    GString *text = g_string_new(NULL);
    json_tree_append(text, json);
    value->text = subject_keep_text(subject, g_string_free(text, false));
    return true;
}

bool slot_prepare(const Subject *subject, Slot slot, Value *value, GError **error) {
    if (slot.field->type == FIELD_JSON && value->text) {
        return prepare_json(subject, value, error);
    }
    if (g_strcmp0(slot.field->key, "sector") == 0 && !map_sector(subject->map, value->text)) {
        return error_set(error, ENFILADE_ERROR_REFUSED, _("No sector has the id “%s”."),
                         value->text ? value->text : "");
    }
    return true;
}

void slot_write(const Subject *subject, Slot slot, Value value) {
    switch (slot.field->type) {
    case FIELD_FLAG:
        *(bool *)slot.value = value.number != 0;
        break;
    case FIELD_COLOUR:
        *(Colour *)slot.value = (Colour)value.number;
        break;
    case FIELD_CHOICE:
        for (int i = 0; slot.field->choices[i]; i++) {
            if (g_strcmp0(slot.field->choices[i], value.text) == 0) {
                *(int *)slot.value = i;
            }
        }
        break;
    case FIELD_TEXT:
    case FIELD_JSON:
        record_set_text(slot.value, value.text);
        break;
    case FIELD_LIST:
        set_words(slot.value, value.text);
        break;
    default:
        ((double *)slot.value)[subject->part] = value.number;
    }
}
