#include "editor/ui/core/toast.h"

#include "editor/ui/core/parts.h"
#include "formats/base/display_text.h"

enum { TOAST_SECONDS = 7 };

typedef struct Toast {
    GtkRevealer *revealer;
    guint timer;
} Toast;

static void stop_timer(gpointer data) {
    g_clear_handle_id(&((Toast *)data)->timer, g_source_remove);
}

static gboolean hide(gpointer data) {
    stop_timer(data);
    gtk_revealer_set_reveal_child(((Toast *)data)->revealer, false);
    return G_SOURCE_REMOVE;
}

void toast_show(Editor *editor, const char *text) {
    Toast *toast = g_object_get_data(editor_widget(editor, "toast"), "toast");
    g_autofree char *shown = display_paragraphs(text, DISPLAY_MESSAGE_LENGTH);
    gtk_label_set_text(editor_widget(editor, "toast_label"), shown);
    gtk_revealer_set_reveal_child(toast->revealer, true);
    stop_timer(toast);
    toast->timer = g_timeout_add_seconds(TOAST_SECONDS, hide, toast);
}

void toast_show_error(Editor *editor, const GError *error) {
    if (error)
        toast_show(editor, error->message);
}

void toast_set_up(Editor *editor) {
    Toast *toast = editor_allocate(editor, sizeof *toast, stop_timer);
    toast->revealer = editor_widget(editor, "toast");
    g_object_set_data(G_OBJECT(toast->revealer), "toast", toast);
    g_signal_connect_swapped(editor_widget(editor, "toast_close"), "clicked", G_CALLBACK(hide),
                             toast);
}
