#include "editor/inspect/inspector.h"

#include "editor/edit/reshape.h"
#include "editor/inspect/keyed.h"

/* Choices are gathered from no more items than this, so that a large selection stays quick. */
enum { MOST_LISTED_ITEMS = 16 };

#define ENTRY(name) extern const Section name;
#include "editor/inspect/sections.def"
#undef ENTRY

static const Section *const SECTIONS[] = {
#define ENTRY(name) &(name),
#include "editor/inspect/sections.def"
#undef ENTRY
    NULL,
};

struct Inspector {
    Document *document;
    Selection *items;
    unsigned kinds; /* of those items */
    char *focuses[FOCUS_COUNT];
    SettingOutput output;
};

const Section *const *inspector_sections(void) {
    return SECTIONS;
}

static Subject subject_of(Inspector *inspector, Knob knob, Item item) {
    const Map *map = document_map(inspector->document);
    const char *focus = inspector->focuses[knob.section->focus];
    const void *record =
        knob.section->focus == FOCUS_TEXTURE ? map_texture(map, focus) : item_record(item, map);
    return (Subject){
        &inspector->output, knob.section, knob.setting, knob.part, map, item, record, focus};
}

static unsigned knob_kinds(Knob knob) {
    return knob.section->kinds & (knob.setting->kinds ? knob.setting->kinds : ~0U);
}

static bool subject_applies(const Subject *subject) {
    const Setting *setting = subject->setting;
    if (!(knob_kinds((Knob){subject->section, setting, 0}) & KIND(subject->item.kind)) ||
        (subject->item.kind != ITEM_MAP && !subject->record) ||
        (subject->section->focus && !subject->focus) ||
        (setting->applies && !setting->applies(subject))) {
        return false;
    }
    g_autoptr(GArray) slots =
        setting->key ? subject_find_own_slots(subject, subject->record) : NULL;
    return !slots || slots->len > 0;
}

GArray *inspector_list_choices(Inspector *inspector, Knob knob) {
    GArray *choices = g_array_new(false, false, sizeof(Choice));
    for (const Choice *each = knob.setting->choices; each && each->label; each++) {
        Choice choice = {each->key, _(each->label)};
        g_array_append_val(choices, choice);
    }
    bool lists = knob.setting->list && knob_kinds(knob) & inspector->kinds;
    int listed = 0;
    for (guint i = 0; lists && listed < MOST_LISTED_ITEMS && i < selection_count(inspector->items);
         i++) {
        Subject subject = subject_of(inspector, knob, selection_item(inspector->items, i));
        if (knob.setting->sets_focus ? knob_kinds(knob) & KIND(subject.item.kind)
                                     : subject_applies(&subject)) {
            knob.setting->list(&subject, choices);
            listed++;
        }
    }
    return choices;
}

/* It stays where it was if it can, so that one can go from wall to wall on the same band. */
static void settle_focus(Inspector *inspector, const Section *section) {
    char **focus = &inspector->focuses[section->focus];
    g_autoptr(GArray) choices =
        inspector_list_choices(inspector, (Knob){section, section->settings, 0});
    if (!choices_have(choices, *focus)) {
        record_set_text(focus, choices->len > 0 ? g_array_index(choices, Choice, 0).key : NULL);
    }
}

static void find_items(Inspector *inspector) {
    g_clear_pointer(&inspector->items, selection_free);
    const Map *map = document_map(inspector->document);
    g_autoptr(Selection) existing =
        selection_existing(document_selection(inspector->document), map);
    inspector->items = selection_expanded(existing, map);
    if (selection_count(inspector->items) == 0) {
        selection_add(inspector->items, ITEM_NONE);
    }
    inspector->kinds = 0;
    for (guint i = 0; i < selection_count(inspector->items); i++) {
        inspector->kinds |= KIND(selection_item(inspector->items, i).kind);
    }
}

void inspector_refresh(Inspector *inspector) {
    g_string_chunk_clear(inspector->output.texts);
    find_items(inspector);
    for (const Section *const *section = SECTIONS; *section; section++) {
        if ((*section)->focus) {
            settle_focus(inspector, *section);
        }
    }
}

Inspector *inspector_new(Document *document) {
    Inspector *inspector = g_new(Inspector, 1);
    *inspector = (Inspector){.document = document, .output.texts = g_string_chunk_new(1024)};
    inspector_refresh(inspector);
    return inspector;
}

void inspector_free(Inspector *inspector) {
    for (Focus focus = 0; focus < FOCUS_COUNT; focus++) {
        g_free(inspector->focuses[focus]);
    }
    selection_free(inspector->items);
    g_string_chunk_free(inspector->output.texts);
    g_free(inspector);
}

const Selection *inspector_items(const Inspector *inspector) {
    return inspector->items;
}

bool inspector_has_section(Inspector *inspector, const Section *section) {
    for (Knob knob = {section, section->settings, 0}; knob.setting->label; knob.setting++) {
        for (guint i = 0;
             knob_kinds(knob) & inspector->kinds && i < selection_count(inspector->items); i++) {
            Subject subject = subject_of(inspector, knob, selection_item(inspector->items, i));
            if (subject_applies(&subject)) {
                return true;
            }
        }
    }
    return false;
}

static Reading note_value(Reading so_far, Value *first, Value value) {
    if (so_far == READING_ABSENT) {
        *first = value;
    }
    bool differs = value.number != first->number || g_strcmp0(value.text, first->text) != 0;
    return differs ? READING_MIXED : MAX(so_far, READING_SAME);
}

static Reading note_subject(Reading so_far, Value *first, const Subject *subject) {
    const Setting *setting = subject->setting;
    if (setting->get || !setting->key || setting->control == CONTROL_BUTTON) {
        Value focus = {.text = setting->sets_focus ? subject->focus : NULL};
        return note_value(so_far, first, setting->get ? setting->get(subject) : focus);
    }
    g_autoptr(GArray) slots = subject_find_own_slots(subject, subject->record);
    for (guint i = 0; i < slots->len; i++) {
        so_far = note_value(so_far, first, slot_read(subject, g_array_index(slots, Slot, i)));
    }
    return so_far;
}

Reading inspector_read(Inspector *inspector, Knob knob, Value *value) {
    Reading reading = READING_ABSENT;
    guint count = knob_kinds(knob) & inspector->kinds ? selection_count(inspector->items) : 0;
    for (guint i = 0; i < count && reading != READING_MIXED; i++) {
        Subject subject = subject_of(inspector, knob, selection_item(inspector->items, i));
        if (subject_applies(&subject)) {
            reading = note_subject(reading, value, &subject);
            count = knob.setting->control == CONTROL_BUTTON ? 0 : count;
        }
    }
    return reading;
}

static void alter_record(const Subject *subject, void *record, const Entry *entry) {
    if (subject->setting->alter) {
        subject->setting->alter(subject, record, entry->value);
        return;
    }
    g_autoptr(GArray) slots = subject_find_own_slots(subject, record);
    Value value = entry->value;
    if (slot_prepare(subject, g_array_index(slots, Slot, 0), &value, entry->error)) {
        for (guint i = 0; i < slots->len; i++) {
            slot_write(subject, g_array_index(slots, Slot, i), value);
        }
    }
}

static void edit_each(Inspector *inspector, Knob knob, const Entry *entry) {
    Reshape *reshape = knob.setting->reshapes ? reshape_new(entry->draft) : NULL;
    for (guint i = 0; i < selection_count(entry->items) && !*entry->error; i++) {
        Subject subject = subject_of(inspector, knob, selection_item(entry->items, i));
        if (!subject_applies(&subject)) {
            continue; /* An earlier item's edit has taken it away. */
        }
        if (knob.setting->edit) {
            knob.setting->edit(&subject, entry);
        } else if (reshape && subject.item.kind == ITEM_SECTOR) {
            alter_record(&subject, reshape_sector(reshape, subject.record), entry);
        } else {
            g_autoptr(Record) copy = record_copy(subject.record, NULL);
            alter_record(&subject, copy, entry);
            draft_put(entry->draft, copy);
        }
    }
    if (reshape) {
        reshape_finish(reshape);
    }
}

static bool commit_value(Inspector *inspector, Knob knob, Value value, GError **error) {
    g_autoptr(Selection) items = selection_new();
    for (guint i = 0; i < selection_count(inspector->items); i++) {
        Subject subject = subject_of(inspector, knob, selection_item(inspector->items, i));
        if (subject_applies(&subject)) {
            selection_add(items, subject.item);
        }
    }
    GError *refusal = NULL;
    g_autoptr(Draft) draft = document_draft(inspector->document);
    Entry entry = {value, draft, items, &refusal};
    if (!knob.setting->edit_all) {
        edit_each(inspector, knob, &entry);
    } else if (selection_count(items) > 0) {
        Subject first = subject_of(inspector, knob, selection_item(items, 0));
        knob.setting->edit_all(&first, &entry);
    }
    if (refusal) {
        g_propagate_error(error, refusal);
        return false;
    }
    const char *focus = inspector->focuses[knob.section->focus];
    g_autofree char *merge_key =
        knob.setting->control == CONTROL_NUMBER
            ? g_strdup_printf("%p %d %s", (const void *)knob.setting, knob.part, focus ? focus : "")
            : NULL;
    return document_commit(inspector->document, draft, _(knob.setting->label), merge_key, error);
}

bool inspector_enter(Inspector *inspector, Knob knob, Value value, GError **error) {
    /* It may be borrowed from a record that the edit replaces. */
    g_autofree char *text = g_strdup(value.text);
    value.text = text;
    document_take_back(inspector->document);
    inspector_refresh(inspector);
    bool done = knob.setting->sets_focus || commit_value(inspector, knob, value, error);
    g_autoptr(Selection) selection = g_steal_pointer(&inspector->output.next_selection);
    g_autofree char *focus = g_steal_pointer(&inspector->output.next_focus);
    if (done && selection) {
        document_select(inspector->document, g_steal_pointer(&selection));
    }
    if (done && (focus || knob.setting->sets_focus)) {
        record_set_text(&inspector->focuses[knob.section->focus], focus ? focus : text);
    }
    inspector_refresh(inspector);
    return done;
}
