#include "editor/ui/views/view_pair.h"

#include "editor/ui/core/parts.h"
#include "editor/workspace/preferences.h"

static const char GROUP[] = "Layout";
static const char *const NAMES[] = {
    [VIEWS_PLAN] = "plan", [VIEWS_BOTH] = "both", [VIEWS_3D] = "3d"};

ShownViews view_pair_shown(const Editor *editor) {
    if (!gtk_widget_get_visible(editor_widget(editor, "view3d_frame")))
        return VIEWS_PLAN;
    return gtk_widget_get_visible(editor_widget(editor, "plan_frame")) ? VIEWS_BOTH : VIEWS_3D;
}

static void arrange(Editor *editor, ShownViews views) {
    gtk_widget_set_visible(editor_widget(editor, "plan_frame"), views != VIEWS_3D);
    gtk_widget_set_visible(editor_widget(editor, "view3d_frame"), views != VIEWS_PLAN);
    gtk_widget_grab_focus(editor_widget(editor, views == VIEWS_3D ? "view3d" : "plan"));
    for (ShownViews each = 0; each < G_N_ELEMENTS(NAMES); each++) {
        g_autofree char *name = g_strconcat("show_", NAMES[each], NULL);
        if (each == views)
            gtk_widget_set_state_flags(editor_widget(editor, name), GTK_STATE_FLAG_CHECKED, false);
        else
            gtk_widget_unset_state_flags(editor_widget(editor, name), GTK_STATE_FLAG_CHECKED);
    }
}

void view_pair_show(Editor *editor, ShownViews views) {
    toolbox_reset(editor->toolbox);
    toolbox_leave(editor->toolbox);
    arrange(editor, views);
    g_autoptr(GKeyFile) preferences = preferences_load();
    g_key_file_set_string(preferences, GROUP, "views", NAMES[views]);
    preferences_save(preferences);
    editor_invalidate(editor, DIRTY_VIEW);
}

static gboolean save_share(const Editor *editor) {
    GtkPaned *pair = editor_widget(editor, "view_pair");
    if (view_pair_shown(editor) == VIEWS_BOTH) {
        g_autoptr(GKeyFile) preferences = preferences_load();
        g_key_file_set_double(preferences, GROUP, "plan_share",
                              (double)gtk_paned_get_position(pair) /
                                  gtk_widget_get_allocated_width(GTK_WIDGET(pair)));
        preferences_save(preferences);
    }
    return false;
}

/* Once the pair has a width to share. */
static void restore_share(GtkWidget *pair) {
    g_autoptr(GKeyFile) preferences = preferences_load();
    double share = g_key_file_get_double(preferences, GROUP, "plan_share", NULL);
    if (share > 0 && share < 1)
        gtk_paned_set_position(GTK_PANED(pair),
                               (int)lround(share * gtk_widget_get_allocated_width(pair)));
}

void view_pair_set_up(Editor *editor) {
    g_autoptr(GKeyFile) preferences = preferences_load();
    g_autofree char *name = g_key_file_get_string(preferences, GROUP, "views", NULL);
    ShownViews views = VIEWS_BOTH;
    for (ShownViews each = 0; each < G_N_ELEMENTS(NAMES); each++)
        views = g_strcmp0(name, NAMES[each]) == 0 ? each : views;
    arrange(editor, views);
    /* A view can be given the focus while it is hidden, and GTK sends keys only to one with a
     * window. */
    for (int i = 0; i < 2; i++)
        g_signal_connect_swapped(editor->window, "map", G_CALLBACK(gtk_widget_realize),
                                 editor_widget(editor, i ? "view3d" : "plan"));
    g_signal_connect(editor_widget(editor, "view_pair"), "map", G_CALLBACK(restore_share), NULL);
    g_signal_connect_swapped(editor->window, "delete-event", G_CALLBACK(save_share), editor);
}
