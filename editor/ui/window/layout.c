/* Remembers the window's size, its docks, which panel is in which, and the theme. */
#include "editor/ui/core/parts.h"
#include "editor/ui/panels/docks.h"
#include "editor/ui/widgets/panel.h"
#include "editor/workspace/preferences.h"

static const char GROUP[] = "Layout";
static const char DARK_SETTING[] = "gtk-application-prefer-dark-theme";
static const char *const DOCKS[] = {"upper_dock", "lower_dock"};
static const char *const DIVIDERS[] = {"workspace", "docks"};

/* Dividers are measured from the far end, where the docks keep their size as the window grows. */
static int divider_span(GtkWidget *paned) {
    return gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)) == GTK_ORIENTATION_HORIZONTAL
               ? gtk_widget_get_allocated_width(paned)
               : gtk_widget_get_allocated_height(paned);
}

static void restore_divider(GtkWidget *paned, gpointer room) {
    gtk_paned_set_position(GTK_PANED(paned), MAX(divider_span(paned) - GPOINTER_TO_INT(room), 0));
    g_signal_handlers_disconnect_matched(paned, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, room);
}

static void restore_size(GtkWindow *window, GKeyFile *preferences) {
    GdkMonitor *monitor = gdk_display_get_monitor(gtk_widget_get_display(GTK_WIDGET(window)), 0);
    GdkRectangle area = {.width = 1366, .height = 768};
    if (monitor)
        gdk_monitor_get_workarea(monitor, &area);
    int width = g_key_file_get_integer(preferences, GROUP, "width", NULL);
    int height = g_key_file_get_integer(preferences, GROUP, "height", NULL);
    gtk_window_set_default_size(window, MIN(width > 0 ? width : 1440, area.width - 24),
                                MIN(height > 0 ? height : 880, area.height - 72));
    if (g_key_file_get_boolean(preferences, GROUP, "maximised", NULL))
        gtk_window_maximize(window);
}

static void restore_dock(Editor *editor, const char *name, GKeyFile *preferences) {
    g_auto(GStrv) titles = g_key_file_get_string_list(preferences, GROUP, name, NULL, NULL);
    for (int i = 0; titles && titles[i]; i++)
        panel_move(editor, titles[i], editor_widget(editor, name), i);
}

static void save_dock(const Editor *editor, const char *name, GKeyFile *preferences) {
    GtkNotebook *dock = editor_widget(editor, name);
    int count = gtk_notebook_get_n_pages(dock);
    g_autofree const char **titles = g_new0(const char *, count + 1);
    for (int i = 0; i < count; i++)
        titles[i] = gtk_widget_get_name(gtk_notebook_get_nth_page(dock, i));
    g_key_file_set_string_list(preferences, GROUP, name, titles, count);
}

/* Before the window is hidden, while it still knows its size. */
static void save(const Editor *editor) {
    g_autoptr(GKeyFile) preferences = preferences_load();
    bool is_maximised = gtk_window_is_maximized(editor->window);
    g_key_file_set_boolean(preferences, GROUP, "maximised", is_maximised);
    if (!is_maximised) {
        int width = 0;
        int height = 0;
        gtk_window_get_size(editor->window, &width, &height);
        g_key_file_set_integer(preferences, GROUP, "width", width);
        g_key_file_set_integer(preferences, GROUP, "height", height);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(DIVIDERS); i++) {
        GtkWidget *paned = editor_widget(editor, DIVIDERS[i]);
        if (gtk_widget_get_visible(editor_widget(editor, "docks"))) {
            g_key_file_set_integer(preferences, GROUP, DIVIDERS[i],
                                   divider_span(paned) - gtk_paned_get_position(GTK_PANED(paned)));
        }
        save_dock(editor, DOCKS[i], preferences);
    }
    preferences_save(preferences);
}

static gboolean on_close(const Editor *editor) {
    save(editor);
    return false;
}

/* Only a choice is kept: until there is one, the desktop's own setting holds. */
static void save_theme(GObject *settings) {
    gboolean is_dark = false;
    g_object_get(settings, DARK_SETTING, &is_dark, NULL);
    g_autoptr(GKeyFile) preferences = preferences_load();
    g_key_file_set_boolean(preferences, GROUP, "dark", is_dark);
    preferences_save(preferences);
}

void layout_set_up(Editor *editor) {
    g_autoptr(GKeyFile) preferences = preferences_load();
    restore_size(editor->window, preferences);
    for (gsize i = 0; i < G_N_ELEMENTS(DIVIDERS); i++) {
        int room = g_key_file_get_integer(preferences, GROUP, DIVIDERS[i], NULL);
        if (room > 0) {
            g_signal_connect(editor_widget(editor, DIVIDERS[i]), "map", G_CALLBACK(restore_divider),
                             GINT_TO_POINTER(room));
        }
        restore_dock(editor, DOCKS[i], preferences);
    }
    GtkSettings *settings = gtk_settings_get_default();
    if (g_key_file_has_key(preferences, GROUP, "dark", NULL)) {
        g_object_set(settings, DARK_SETTING,
                     g_key_file_get_boolean(preferences, GROUP, "dark", NULL), NULL);
    }
    g_autofree char *signal = g_strconcat("notify::", DARK_SETTING, NULL);
    g_signal_connect_object(settings, signal, G_CALLBACK(save_theme), editor->window, 0);
    g_signal_connect_swapped(editor->window, "delete-event", G_CALLBACK(on_close), editor);
}
