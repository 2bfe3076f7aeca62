/* Decides who gets a key: a field being typed in, the tool, or a shortcut. */
#include "editor/ui/core/parts.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/views/face_view.h"
#include "editor/ui/widgets/key_layout.h"
#include "editor/ui/widgets/panel.h"

static bool activate_stand_in(Editor *editor, const GdkEventKey *event) {
    guint key = (guchar)key_layout_stand_in(event);
    if (!key)
        return false;
    g_autofree char *shortcut =
        gtk_accelerator_name(key, event->state & gtk_accelerator_get_default_mod_mask());
    g_auto(GStrv) actions =
        gtk_application_get_actions_for_accel(gtk_window_get_application(editor->window), shortcut);
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    if (!actions[0] || !g_action_parse_detailed_name(actions[0], &name, &target, NULL))
        return false;
    g_action_group_activate_action(G_ACTION_GROUP(editor->window), name + strlen("win."), target);
    return true;
}

static bool type_to_tool(Editor *editor, const GdkEventKey *event) {
    guint32 character = gdk_keyval_to_unicode(event->keyval);
    if (character >= 128)
        character = (guchar)key_layout_stand_in(event);
    editor_invalidate(editor, DIRTY_POINTER);
    return !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK)) &&
           toolbox_type(editor->toolbox, (char)character);
}

static bool send_to_tool(Editor *editor, guint keyval) {
    ToolKey key = TOOL_KEY_CANCEL;
    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        key = TOOL_KEY_CONFIRM;
    else if (keyval == GDK_KEY_BackSpace)
        key = TOOL_KEY_BACK;
    else if (keyval != GDK_KEY_Escape)
        return false;
    g_autoptr(GError) error = NULL;
    bool used = face_view_key(editor, key) || toolbox_key(editor->toolbox, key, &error);
    toast_show_error(editor, error);
    editor_invalidate(editor, DIRTY_POINTER);
    return used;
}

/* Lists, tabs and buttons keep the keys that move about in them and work them. */
static bool navigates(const Editor *editor, const GtkWidget *focus, const GdkEventKey *event) {
    guint key = event->keyval;
    bool moves = key >= GDK_KEY_Home && key <= GDK_KEY_End;
    bool works =
        (key == GDK_KEY_Return || key == GDK_KEY_space) && !toolbox_is_busy(editor->toolbox);
    return focus && !GTK_IS_DRAWING_AREA(focus) && (moves || works);
}

static bool is_chord(const GdkEventKey *event) {
    return event->state & gtk_accelerator_get_default_mod_mask() & ~GDK_SHIFT_MASK;
}

/* A key that adds to text or takes from it. */
static bool is_typing(const GdkEventKey *event) {
    guint key = event->keyval;
    bool is_dead = key >= GDK_KEY_dead_grave && key <= GDK_KEY_dead_greek;
    return !is_chord(event) &&
           (g_unichar_isprint(gdk_keyval_to_unicode(key)) || is_dead || key == GDK_KEY_BackSpace);
}

static bool is_in_list(GtkWidget *focus) {
    for (; focus; focus = gtk_widget_get_parent(focus))
        if (GTK_IS_TREE_VIEW(focus) || GTK_IS_LIST_BOX(focus) || GTK_IS_FLOW_BOX(focus) ||
            GTK_IS_COMBO_BOX(focus))
            return true;
    return false;
}

/* GTK's fields know their chords by letter alone. Left unused, Ctrl+X would cut the map. */
static bool edit_by_stand_in(GtkWidget *focus, const GdkEventKey *event) {
    if (!GTK_IS_ENTRY(focus) ||
        (event->state & gtk_accelerator_get_default_mod_mask()) != GDK_CONTROL_MASK)
        return false;
    switch (key_layout_stand_in(event)) {
    case 'a':
        gtk_editable_select_region(GTK_EDITABLE(focus), 0, -1);
        return true;
    case 'c':
        gtk_editable_copy_clipboard(GTK_EDITABLE(focus));
        return true;
    case 'v':
        gtk_editable_paste_clipboard(GTK_EDITABLE(focus));
        return true;
    case 'x':
        gtk_editable_cut_clipboard(GTK_EDITABLE(focus));
        return true;
    default:
        return false;
    }
}

/* Typing goes to the search field, where there is one. Space still works the focused item. */
static void move_to_search(GtkWidget *focus, const GdkEventKey *event) {
    GtkEntry *search = GTK_IS_EDITABLE(focus) ? NULL : panel_find_search(focus);
    if (search && is_typing(event) && event->keyval != GDK_KEY_space) {
        gtk_entry_grab_focus_without_selecting(search);
        gtk_editable_set_position(GTK_EDITABLE(search), -1);
    }
}

static bool activate_shortcut(Editor *editor, GdkEventKey *event) {
    return gtk_window_activate_key(editor->window, event) || activate_stand_in(editor, event);
}

/* In a field or a popover, only chords and function keys are shortcuts. */
static bool send_to_field(Editor *editor, GtkWidget *focus, bool in_popover, GdkEventKey *event) {
    move_to_search(focus, event);
    bool is_used =
        gtk_window_propagate_key_event(editor->window, event) || edit_by_stand_in(focus, event);
    if (!in_popover && event->keyval == GDK_KEY_Escape)
        gtk_widget_grab_focus(editor_widget(editor, "plan"));
    if (is_used)
        return true;
    bool is_function_key = event->keyval >= GDK_KEY_F1 && event->keyval <= GDK_KEY_F35;
    if (is_chord(event) || is_function_key)
        return activate_shortcut(editor, event);
    /* The window's own handler would try the shortcuts, so this does the rest of its work: Tab and
     * the arrows move the focus. */
    gtk_bindings_activate_event(G_OBJECT(editor->window), event);
    return true;
}

static gboolean on_key(GtkWindow *window, GdkEventKey *event, Editor *editor) {
    GtkWidget *focus = gtk_window_get_focus(window);
    bool in_popover = GTK_IS_POPOVER(gtk_grab_get_current()) ||
                      (focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER));
    /* A measure that is typed in the middle of a drawing is the tool's, even in a list. */
    bool in_list = is_in_list(focus) && !toolbox_is_busy(editor->toolbox);
    if (GTK_IS_EDITABLE(focus) || in_popover ||
        (in_list && (is_typing(event) || event->keyval == GDK_KEY_Escape)))
        return send_to_field(editor, focus, in_popover, event);
    bool is_used = navigates(editor, focus, event)
                       ? gtk_window_propagate_key_event(window, event)
                       : type_to_tool(editor, event) || send_to_tool(editor, event->keyval);
    return is_used || activate_shortcut(editor, event);
}

void keyboard_set_up(Editor *editor) {
    g_signal_connect(editor->window, "key-press-event", G_CALLBACK(on_key), editor);
}
