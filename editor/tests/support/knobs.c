#include "editor/tests/support/knobs.h"

void workbench_select(Workbench *bench, ItemKind kind, const char *id, int index) {
    document_select(bench->document, selection_new_of((Item){kind, id, index}));
}

void workbench_select_also(Workbench *bench, ItemKind kind, const char *id, int index) {
    document_select(bench->document, selection_toggled(document_selection(bench->document),
                                                       (Item){kind, id, index}));
}

Knob knob_find(Inspector *inspector, const char *label, int part) {
    inspector_refresh(inspector);
    for (const Section *const *section = inspector_sections(); *section; section++) {
        for (Knob knob = {*section, (*section)->settings, part}; knob.setting->label;
             knob.setting++) {
            Value value;
            if (g_str_equal(knob.setting->label, label) &&
                inspector_read(inspector, knob, &value) != READING_ABSENT) {
                return knob;
            }
        }
    }
    g_error("The inspector shows no \"%s\"", label);
}

bool knob_enter(Workbench *bench, Inspector *inspector, const char *label, int part, Value value) {
    g_clear_error(&bench->refusal);
    return inspector_enter(inspector, knob_find(inspector, label, part), value, &bench->refusal);
}
