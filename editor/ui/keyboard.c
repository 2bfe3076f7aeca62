/* Decides who gets a key: a field being typed in, the tool, or a shortcut. */
#include "editor/ui/face_view.h"
#include "editor/ui/parts.h"
#include "editor/ui/toast.h"

/* What a US keyboard has at this place, or 0. X11 and Wayland number keys alike. */
static guint latin_key_at(guint16 keycode) {
    static const struct {
        guint16 first;
        const char *keys;
    } ROWS[] = {
        {10, "1234567890-="}, {24, "qwertyuiop[]"}, {38, "asdfghjkl;'"}, {52, "zxcvbnm,./"}};
    for (gsize i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        if (keycode >= ROWS[i].first && keycode < ROWS[i].first + strlen(ROWS[i].keys)) {
            return (guchar)ROWS[i].keys[keycode - ROWS[i].first];
        }
    }
    return 0;
}

/* Shortcuts are Latin, so on other layouts they go by the key's place. */
static bool activate_by_place(Editor *editor, const GdkEventKey *event) {
    guint key = latin_key_at(event->hardware_keycode);
    if (!key || (event->keyval < 128 && g_ascii_isalpha(event->keyval))) {
        return false;
    }
    g_autofree char *shortcut =
        gtk_accelerator_name(key, event->state & gtk_accelerator_get_default_mod_mask());
    g_auto(GStrv) actions =
        gtk_application_get_actions_for_accel(gtk_window_get_application(editor->window), shortcut);
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    if (!actions[0] || !g_action_parse_detailed_name(actions[0], &name, &target, NULL)) {
        return false;
    }
    g_action_group_activate_action(G_ACTION_GROUP(editor->window), name + strlen("win."), target);
    return true;
}

static bool type_to_tool(Editor *editor, const GdkEventKey *event) {
    guint32 character = gdk_keyval_to_unicode(event->keyval);
    if (character >= 128) {
        character = latin_key_at(event->hardware_keycode);
    }
    editor_announce(editor, NEWS_POINTER);
    return !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK)) &&
           toolbox_type(editor->toolbox, (char)character);
}

static bool send_to_tool(Editor *editor, guint keyval) {
    ToolKey key = TOOL_KEY_CANCEL;
    if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
        key = TOOL_KEY_CONFIRM;
    } else if (keyval == GDK_KEY_BackSpace) {
        key = TOOL_KEY_BACK;
    } else if (keyval != GDK_KEY_Escape) {
        return false;
    }
    g_autoptr(GError) error = NULL;
    bool used = face_view_key(editor, key) || toolbox_key(editor->toolbox, key, &error);
    toast_show_error(editor, error);
    editor_announce(editor, NEWS_POINTER);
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

static gboolean on_key(GtkWindow *window, GdkEventKey *event, Editor *editor) {
    GtkWidget *focus = gtk_window_get_focus(window);
    bool in_popover = focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
    if (GTK_IS_EDITABLE(focus) || in_popover || navigates(editor, focus, event)) {
        bool is_used = gtk_window_propagate_key_event(window, event);
        if (!in_popover && event->keyval == GDK_KEY_Escape) {
            gtk_widget_grab_focus(editor_widget(editor, "plan"));
        }
        if (is_used) {
            return true;
        }
    } else if (type_to_tool(editor, event) || send_to_tool(editor, event->keyval)) {
        return true;
    }
    return gtk_window_activate_key(window, event) || activate_by_place(editor, event);
}

void keyboard_set_up(Editor *editor) {
    g_signal_connect(editor->window, "key-press-event", G_CALLBACK(on_key), editor);
}
