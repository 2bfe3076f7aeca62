#include "editor/ui/inspector/knob_view.h"

#include "editor/ui/toast.h"

void knob_view_create(KnobView *view, const ControlType *type) {
    const Setting *setting = view->knob.setting;
    view->type = type;
    view->widget = type->create(view);
    g_autofree char *name = setting->parts ? g_strdup_printf("%s, %s", _(setting->label),
                                                             _(setting->parts[view->knob.part]))
                                           : g_strdup(_(setting->label));
    g_autofree char *tooltip = setting->parts ? g_strdup_printf("%s\n%s", name, _(setting->tooltip))
                                              : g_strdup(_(setting->tooltip));
    g_object_set(view->widget, "tooltip-text", tooltip, "hexpand", true, NULL);
    atk_object_set_name(gtk_widget_get_accessible(view->widget), name);
}

bool knob_view_update(KnobView *view) {
    const ControlType *type = view->type;
    Value value;
    Reading reading = inspector_read(view->inspector, view->knob, &value);
    view->is_showing = true;
    gtk_widget_set_visible(view->widget, reading != READING_ABSENT);
    if (reading != READING_ABSENT && type->show) {
        type->show(view, reading == READING_SAME ? &value : NULL);
    }
    view->is_showing = view->is_typed = false;
    return reading != READING_ABSENT;
}

void knob_view_enter(KnobView *view, Value value) {
    const Setting *setting = view->knob.setting;
    Editor *editor = view->editor;
    if (view->is_showing) {
        return;
    }
    view->is_typed = false;
    toolbox_reset(editor->toolbox);
    g_autoptr(GError) error = NULL;
    if (setting->tool) {
        toolbox_choose(editor->toolbox, setting->tool);
        toolbox_choose_mode(editor->toolbox, setting->variant);
    } else {
        inspector_enter(view->inspector, view->knob, value, &error);
    }
    toast_show_error(editor, error);
    /* Refused text stays to be mended; any other refused value must go. */
    bool keeps_text = error && setting->control == CONTROL_TEXT;
    editor_announce(editor, keeps_text ? NEWS_POINTER : NEWS_SELECTION | NEWS_TOOL);
}
