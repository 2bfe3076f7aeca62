#include "editor/ui/inspector/control_view.h"

#include "editor/ui/core/toast.h"

void control_view_create(ControlView *view, const ControlType *type) {
    const Setting *setting = view->control.setting;
    view->type = type;
    view->widget = type->create(view);
    g_autofree char *name = setting->parts ? g_strdup_printf("%s, %s", _(setting->label),
                                                             _(setting->parts[view->control.part]))
                                           : g_strdup(_(setting->label));
    g_autofree char *tooltip = setting->parts ? g_strdup_printf("%s\n%s", name, _(setting->tooltip))
                                              : g_strdup(_(setting->tooltip));
    g_object_set(view->widget, "tooltip-text", tooltip, "hexpand", true, NULL);
    atk_object_set_name(gtk_widget_get_accessible(view->widget), name);
}

bool control_view_update(ControlView *view) {
    const ControlType *type = view->type;
    SettingValue value;
    ValueState state = inspector_read(view->inspector, view->control, &value);
    view->is_showing = true;
    gtk_widget_set_visible(view->widget, state != VALUE_ABSENT);
    if (state != VALUE_ABSENT && type->show)
        type->show(view, state == VALUE_SAME ? &value : NULL);
    view->is_showing = view->is_typed = false;
    return state != VALUE_ABSENT;
}

void control_view_enter(ControlView *view, SettingValue value) {
    const Setting *setting = view->control.setting;
    Editor *editor = view->editor;
    if (view->is_showing)
        return;
    view->is_typed = false;
    toolbox_reset(editor->toolbox);
    g_autoptr(GError) error = NULL;
    if (setting->tool) {
        toolbox_choose(editor->toolbox, setting->tool);
        toolbox_choose_mode(editor->toolbox, setting->variant);
    } else {
        inspector_enter(view->inspector, view->control, value, &error);
    }
    toast_show_error(editor, error);
    /* Refused text stays to be mended; any other refused value must go. */
    bool keeps_text = error && setting->control == CONTROL_TEXT;
    editor_invalidate(editor, keeps_text ? DIRTY_POINTER : DIRTY_SELECTION | DIRTY_TOOL);
}
