#include "editor/tests/support/controls.h"

void workbench_select(Workbench *bench, ItemKind kind, const char *id, int index) {
    document_select(bench->document, selection_new_of((Item){kind, id, index}));
}

void workbench_select_also(Workbench *bench, ItemKind kind, const char *id, int index) {
    document_select(bench->document, selection_toggled(document_selection(bench->document),
                                                       (Item){kind, id, index}));
}

InspectorControl control_find(Inspector *inspector, const char *label, int part) {
    inspector_refresh(inspector);
    for (const InspectorSection *const *section = inspector_sections(); *section; section++) {
        for (InspectorControl control = {*section, (*section)->settings, part};
             control.setting->label; control.setting++) {
            SettingValue value;
            if (g_str_equal(control.setting->label, label) &&
                inspector_read(inspector, control, &value) != VALUE_ABSENT)
                return control;
        }
    }
    g_error("The inspector shows no \"%s\"", label);
}

bool control_enter(Workbench *bench, Inspector *inspector, const char *label, int part,
                   SettingValue value) {
    g_clear_error(&bench->refusal);
    return inspector_enter(inspector, control_find(inspector, label, part), value, &bench->refusal);
}
