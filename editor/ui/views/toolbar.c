/* The toolbar, and the active tool's modes. Their actions are "win.tool::NAME" and
 * "win.mode(N)". */
#include "editor/ui/views/toolbar.h"

#include "editor/ui/core/parts.h"

enum { MOST_MODE_KEYS = 9, MOST_ROWS = 12 /* that fit a screen 768 pixels high */ };

enum { MOST_LABELLED_MODES = 6 }; /* more labels would all be cut short */

typedef struct Toolbar {
    GSimpleAction *tool_action, *mode_action;
    const Tool *shown; /* whose modes are in the bar */
} Toolbar;

static void on_tool(G_GNUC_UNUSED GAction *action, GVariant *name, Editor *editor) {
    /* A list that has the keyboard would take the tool's keys for a search. */
    gtk_widget_grab_focus(editor_widget(editor, "plan"));
    toolbox_choose(editor->toolbox, g_variant_get_string(name, NULL));
    editor_invalidate(editor, DIRTY_TOOL);
}

static void on_mode(G_GNUC_UNUSED GAction *action, GVariant *mode, Editor *editor) {
    toolbox_choose_mode(editor->toolbox, g_variant_get_int32(mode));
    editor_invalidate(editor, DIRTY_TOOL);
}

GtkWidget *toolbar_button_new(GtkOrientation orientation, const ToolMode *face, const char *action,
                              const char *shortcut) {
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "relief", GTK_RELIEF_NONE,
                                     "focus-on-click", false, NULL);
    GtkWidget *content = gtk_box_new(orientation, orientation == GTK_ORIENTATION_VERTICAL ? 3 : 6);
    gtk_container_add(GTK_CONTAINER(content),
                      gtk_image_new_from_icon_name(face->icon, GTK_ICON_SIZE_BUTTON));
    GtkWidget *label = gtk_label_new(_(face->label));
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        /* So that a tool with many modes does not widen the window. */
        gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    }
    gtk_container_add(GTK_CONTAINER(content), label);
    gtk_container_add(GTK_CONTAINER(button), content);
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(shortcut ? shortcut : "", &key, &modifiers);
    g_autofree char *key_label = gtk_accelerator_get_label(key, modifiers);
    g_autofree char *tooltip = g_strdup_printf("%s (%s)", _(face->tooltip), key_label);
    gtk_widget_set_tooltip_text(button, shortcut ? tooltip : _(face->tooltip));
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    gtk_widget_show_all(button);
    return button;
}

static void set_shortcut(Editor *editor, const char *action, const char *shortcut) {
    gtk_application_set_accels_for_action(gtk_window_get_application(editor->window), action,
                                          (const char *[]){shortcut, NULL});
}

static void label_only_while_active(GtkWidget *button) {
    g_autoptr(GList) parts =
        gtk_container_get_children(GTK_CONTAINER(gtk_bin_get_child(GTK_BIN(button))));
    GtkWidget *label = g_list_last(parts)->data;
    gtk_widget_set_no_show_all(label, true);
    g_object_bind_property(button, "active", label, "visible", G_BINDING_SYNC_CREATE);
    atk_object_set_name(gtk_widget_get_accessible(button), gtk_label_get_text(GTK_LABEL(label)));
}

static void show_modes(Editor *editor, const Tool *tool) {
    GtkContainer *bar = editor_widget(editor, "modes");
    gtk_container_foreach(bar, (GtkCallback)G_CALLBACK(gtk_widget_destroy), NULL);
    gtk_label_set_text(editor_widget(editor, "tool_name"), _(tool->label));
    for (int mode = 0; mode < MIN(tool->mode_count, MOST_MODE_KEYS); mode++) {
        g_autofree char *action = g_strdup_printf("win.mode(%d)", mode);
        const char shortcut[] = {(char)('1' + mode), '\0'};
        GtkWidget *button =
            toolbar_button_new(GTK_ORIENTATION_HORIZONTAL, &tool->modes[mode], action, shortcut);
        gtk_container_add(bar, button);
        if (tool->mode_count > MOST_LABELLED_MODES)
            label_only_while_active(button);
    }
}

static void update(Editor *editor, void *data) {
    Toolbar *toolbar = data;
    const Tool *tool = editor->toolbox->tool;
    g_simple_action_set_state(toolbar->tool_action, g_variant_new_string(tool->name));
    g_simple_action_set_state(toolbar->mode_action,
                              g_variant_new_int32(editor->toolbox->context.mode));
    if (toolbar->shown != tool) {
        toolbar->shown = tool;
        show_modes(editor, tool);
    }
}

static GSimpleAction *add_choice(Editor *editor, const char *name, GVariant *state,
                                 GCallback choose) {
    g_autoptr(GSimpleAction) action =
        g_simple_action_new_stateful(name, g_variant_get_type(state), state);
    g_signal_connect(action, "change-state", choose, editor);
    g_action_map_add_action(G_ACTION_MAP(editor->window), G_ACTION(action));
    return action;
}

void toolbar_set_up(Editor *editor) {
    Toolbar *toolbar = editor_allocate(editor, sizeof *toolbar, NULL);
    toolbar->tool_action =
        add_choice(editor, "tool", g_variant_new_string(""), G_CALLBACK(on_tool));
    toolbar->mode_action = add_choice(editor, "mode", g_variant_new_int32(0), G_CALLBACK(on_mode));
    int count = 0;
    while (toolbox_tools()[count])
        count++;
    int columns = (count + MOST_ROWS - 1) / MOST_ROWS;
    for (int i = 0; i < count; i++) {
        const Tool *tool = toolbox_tools()[i];
        g_autofree char *action = g_strconcat("win.tool::", tool->name, NULL);
        GtkWidget *button = toolbar_button_new(GTK_ORIENTATION_VERTICAL,
                                               &(ToolMode){tool->label, tool->icon, tool->tooltip},
                                               action, tool->shortcut);
        gtk_grid_attach(editor_widget(editor, "toolbar"), button, i % columns, i / columns, 1, 1);
        set_shortcut(editor, action, tool->shortcut);
    }
    for (int mode = 0; mode < MOST_MODE_KEYS; mode++) {
        g_autofree char *action = g_strdup_printf("win.mode(%d)", mode);
        set_shortcut(editor, action, (const char[]){(char)('1' + mode), '\0'});
    }
    editor_watch(editor, DIRTY_TOOL, update, toolbar);
}
