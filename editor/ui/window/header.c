/* The header bar: the menus, the map's name, and what undo and redo would do. */
#include "editor/ui/core/parts.h"
#include "editor/ui/files/files.h"
#include "formats/base/display_text.h"

static void describe_step(GtkWidget *button, const char *verb, const HistoryStep *step,
                          const char *shortcut) {
    g_autofree char *label = display_line(step ? step->label : NULL, DISPLAY_NAME_LENGTH);
    g_autofree char *text = step ? g_strdup_printf("%s: %s (%s)", verb, label, shortcut)
                                 : g_strdup_printf("%s (%s)", verb, shortcut);
    gtk_widget_set_tooltip_text(button, text);
}

/* The home folder is "~". */
static char *describe_folder(const char *path) {
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    g_autoptr(GFile) place = g_file_new_for_path(folder);
    g_autofree char *relative = g_file_get_relative_path(home, place);
    g_autofree char *brief = relative ? g_build_filename("~", relative, NULL) : NULL;
    return g_filename_display_name(brief ? brief : folder);
}

static void update(Editor *editor, G_GNUC_UNUSED void *data) {
    const char *path = document_path(editor->document);
    g_autofree char *name = files_display_name(editor);
    g_autofree char *title =
        g_strconcat(document_is_modified(editor->document) ? "• " : "", name, NULL);
    g_autofree char *subtitle = path ? describe_folder(path) : NULL;
    gtk_header_bar_set_subtitle(editor_widget(editor, "header"), subtitle);
    g_autofree char *window_title = g_strconcat(title, " – Enfilade", NULL);
    gtk_window_set_title(editor->window, window_title);

    const History *history = document_history(editor->document);
    describe_step(editor_widget(editor, "undo"), _("Undo"), history_last_done(history),
                  _("Ctrl+Z"));
    describe_step(editor_widget(editor, "redo"), _("Redo"), history_next_undone(history),
                  _("Ctrl+Shift+Z"));
}

void header_set_up(Editor *editor) {
    gtk_builder_add_from_resource(editor->builder, EDITOR_RESOURCES "/menu.ui", NULL);
    gtk_menu_shell_bind_model(editor_widget(editor, "menu_bar"), editor_widget(editor, "menu"),
                              NULL, false);
    editor_watch(editor, DIRTY_FILE, update, NULL);
}
