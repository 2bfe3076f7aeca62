#include "editor/ui/actions/action_table.h"

#include "editor/ui/core/parts.h"

#define ENTRY(name) extern const EditorAction name[];
#include "editor/ui/actions/actions.def"
#undef ENTRY

static const EditorAction *const GROUPS[] = {
#define ENTRY(name) name,
#include "editor/ui/actions/actions.def"
#undef ENTRY
};

typedef struct Binding {
    Editor *editor;
    const EditorAction *action;
    GSimpleAction *handle;
} Binding;

const EditorAction *action_table_find(const char *name) {
    for (gsize i = 0; i < G_N_ELEMENTS(GROUPS); i++)
        for (const EditorAction *action = GROUPS[i]; action->name; action++)
            if (g_str_equal(action->name, name))
                return action;
    return NULL;
}

static void note_edit(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *has_edited) {
    *(bool *)has_edited |= event == DOCUMENT_EDITED;
}

void action_run(Editor *editor, const EditorAction *action) {
    /* First, since the action may close the window. */
    editor_invalidate(editor, DIRTY_VIEW | DIRTY_POINTER);
    g_autoptr(GtkWindow) window = g_object_ref(editor->window);
    bool repeats = action->repeat == REPEAT_ALWAYS;
    document_listen(editor->document, note_edit, &repeats);
    action->activate(editor);
    if (!gtk_window_get_application(window))
        return;
    document_stop_listening(editor->document, note_edit, &repeats);
    if (repeats && action->repeat != REPEAT_NEVER) {
        editor->last_command = action;
        editor_invalidate(editor, DIRTY_FILE);
    }
}

static void on_activate(const Binding *binding) {
    GtkWidget *focus = gtk_window_get_focus(binding->editor->window);
    if (GTK_IS_SPIN_BUTTON(focus)) {
        /* A number that has been typed counts, so that Save saves it. */
        gtk_spin_button_update(GTK_SPIN_BUTTON(focus));
    } else if (GTK_IS_ENTRY(focus)) {
        gtk_cell_editable_editing_done(GTK_CELL_EDITABLE(focus));
    }
    action_run(binding->editor, binding->action);
}

static void update(Editor *editor, void *data) {
    const Binding *binding = data;
    if (binding->action->is_enabled)
        g_simple_action_set_enabled(binding->handle, binding->action->is_enabled(editor));
    if (binding->action->is_checked) {
        g_simple_action_set_state(binding->handle,
                                  g_variant_new_boolean(binding->action->is_checked(editor)));
    }
}

static void add_action(Editor *editor, const EditorAction *action) {
    g_autoptr(GSimpleAction) handle =
        action->is_checked
            ? g_simple_action_new_stateful(action->name, NULL, g_variant_new_boolean(false))
            : g_simple_action_new(action->name, NULL);
    Binding *binding = editor_allocate(editor, sizeof *binding, NULL);
    *binding = (Binding){editor, action, handle};
    g_signal_connect_swapped(handle, "activate", G_CALLBACK(on_activate), binding);
    g_action_map_add_action(G_ACTION_MAP(editor->window), G_ACTION(handle));
    g_autofree char *detailed_name = g_strconcat("win.", action->name, NULL);
    gtk_application_set_accels_for_action(gtk_window_get_application(editor->window), detailed_name,
                                          action->shortcuts);
    editor_watch(editor, action->follows_pointer ? DIRTY_ALL : DIRTY_ALL & ~DIRTY_POINTER, update,
                 binding);
}

void actions_set_up(Editor *editor) {
    for (gsize i = 0; i < G_N_ELEMENTS(GROUPS); i++)
        for (const EditorAction *action = GROUPS[i]; action->name; action++)
            add_action(editor, action);
}
