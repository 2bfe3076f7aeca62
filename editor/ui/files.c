#include "editor/ui/files.h"

#include "editor/edit/new_map.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/parts.h"
#include "editor/ui/question.h"
#include "formats/3dm/read.h"
#include "formats/map/difference.h"

Map *files_load_or_start(const char *path, GError **error) {
    return path && g_file_test(path, G_FILE_TEST_EXISTS) ? map_load(path, error)
                                                         : map_new_stocked();
}

char *files_display_name(const Editor *editor) {
    const char *path = document_path(editor->document);
    const char *title = map_title(document_map(editor->document));
    return path ? g_filename_display_basename(path)
                : g_strdelimit(g_strdup(title && *title ? title : _("Untitled")), "/\n", ' ');
}

GtkFileChooserNative *files_chooser_new(const Editor *editor, const char *title,
                                        GtkFileChooserAction action, const char *accept_label,
                                        GtkFileFilter *filter) {
    GtkFileChooserNative *dialog =
        gtk_file_chooser_native_new(title, editor->window, action, accept_label, NULL);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), filter);
    GtkFileFilter *everything = gtk_file_filter_new();
    gtk_file_filter_set_name(everything, _("All files"));
    gtk_file_filter_add_pattern(everything, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(dialog), everything);
    if (document_path(editor->document)) {
        g_autofree char *folder = g_path_get_dirname(document_path(editor->document));
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(dialog), folder);
    }
    return dialog;
}

/* Returns NULL if the user cancels. */
static char *choose_map(const Editor *editor, GtkFileChooserAction action) {
    bool saves = action == GTK_FILE_CHOOSER_ACTION_SAVE;
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Enfilade maps"));
    gtk_file_filter_add_pattern(filter, "*.3[dD][mM]");
    g_autoptr(GtkFileChooserNative) dialog =
        files_chooser_new(editor, saves ? _("Save Map") : _("Open Map"), action, NULL, filter);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    if (saves) {
        g_autofree char *name = files_display_name(editor);
        g_autofree char *file_name =
            g_strconcat(name, document_path(editor->document) ? "" : ".3dm", NULL);
        gtk_file_chooser_set_current_name(chooser, file_name);
        gtk_file_chooser_set_do_overwrite_confirmation(chooser, true);
    }
    return gtk_native_dialog_run(GTK_NATIVE_DIALOG(dialog)) == GTK_RESPONSE_ACCEPT
               ? gtk_file_chooser_get_filename(chooser)
               : NULL;
}

/* A name typed with no ending gets ours, unless that would replace a file unasked. */
static char *choose_save_path(const Editor *editor) {
    g_autofree char *path = choose_map(editor, GTK_FILE_CHOOSER_ACTION_SAVE);
    if (!path || strchr(strrchr(path, G_DIR_SEPARATOR), '.')) {
        return g_steal_pointer(&path);
    }
    g_autofree char *ended = g_strconcat(path, ".3dm", NULL);
    return g_strdup(g_file_test(ended, G_FILE_TEST_EXISTS) ? path : ended);
}

static void save_to(Editor *editor, const char *path) {
    g_autoptr(GError) error = NULL;
    if (path && !document_save(editor->document, path, &error)) {
        dialog_show_failure(editor->window, _("The map could not be saved"), error);
    }
}

void files_save_as(Editor *editor) {
    g_autofree char *path = choose_save_path(editor);
    save_to(editor, path);
}

static void save_over_outside_change(Editor *editor) {
    enum { CANCEL, REPLACE, SAVE_AS };
    g_autofree char *name = files_display_name(editor);
    g_autofree char *heading = g_strdup_printf(_("“%s” has changed on disk"), name);
    int answer = question_ask(
        editor, &(Question){_("Changed on Disk"),
                            heading,
                            _("Something else has written it since it was opened or saved here. "
                              "If you replace it, those changes will be lost."),
                            {_("_Cancel"), _("_Replace"), _("Save _As…")},
                            SAVE_AS,
                            REPLACE});
    if (answer == REPLACE) {
        save_to(editor, document_path(editor->document));
    } else if (answer == SAVE_AS) {
        files_save_as(editor);
    }
}

void files_save(Editor *editor) {
    g_autoptr(GBytes) outside_change = journal_read_outside_change(editor->journal);
    if (outside_change) {
        save_over_outside_change(editor);
    } else if (document_path(editor->document)) {
        save_to(editor, document_path(editor->document));
    } else {
        files_save_as(editor);
    }
}

void files_reload(Editor *editor) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Map) fresh = map_load(document_path(editor->document), &error);
    if (!fresh) {
        dialog_show_failure(editor->window, _("The map could not be reloaded"), error);
        return;
    }
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(Change) difference = map_difference(draft_map(draft), fresh);
    draft_apply(draft, difference);
    if (editor_commit(editor, draft, _("Reload"), NULL)) {
        document_mark_saved(editor->document);
    }
}

static bool is_on_disk(const Editor *editor) {
    return !document_is_modified(editor->document) && !journal_has_lost_file(editor->journal);
}

bool files_may_drop_map(Editor *editor) {
    enum { CANCEL, DISCARD, SAVE };
    toolbox_reset(editor->toolbox);
    if (is_on_disk(editor)) {
        return true;
    }
    g_autofree char *name = files_display_name(editor);
    g_autofree char *heading = g_strdup_printf(_("Save changes to “%s”?"), name);
    int answer =
        question_ask(editor, &(Question){_("Unsaved Changes"),
                                         heading,
                                         journal_has_lost_file(editor->journal)
                                             ? _("Its file has been moved or deleted.")
                                             : _("Changes that are not saved will be lost."),
                                         {_("_Cancel"), _("_Discard"), _("_Save")},
                                         SAVE,
                                         DISCARD});
    if (answer == SAVE) {
        files_save(editor);
    }
    return answer == DISCARD || is_on_disk(editor);
}

void files_new(Editor *editor) {
    if (files_may_drop_map(editor)) {
        document_replace(editor->document, map_new_stocked(), NULL);
    }
}

static void load(Editor *editor, const char *path) {
    g_autoptr(GError) error = NULL;
    Map *map = map_load(path, &error);
    if (map) {
        document_replace(editor->document, map, path);
    } else {
        dialog_show_failure(editor->window, _("The map could not be opened"), error);
    }
}

void files_open(Editor *editor) {
    g_autofree char *path =
        files_may_drop_map(editor) ? choose_map(editor, GTK_FILE_CHOOSER_ACTION_OPEN) : NULL;
    if (path) {
        load(editor, path);
    }
}

void files_open_path(Editor *editor, const char *path) {
    if (files_may_drop_map(editor)) {
        load(editor, path);
    }
}

static gboolean on_close(Editor *editor) {
    if (!files_may_drop_map(editor)) {
        return GDK_EVENT_STOP;
    }
    journal_discard(editor->journal);
    return GDK_EVENT_PROPAGATE;
}

void files_set_up(Editor *editor) {
    g_signal_connect_swapped(editor->window, "delete-event", G_CALLBACK(on_close), editor);
}
