#include "editor/ui/actions.h"
#include "editor/ui/files.h"
#include "editor/ui/toast.h"
#include "formats/convert/convert.h"

/* A conversion on another thread, behind a dialog that keeps the map still. */
typedef struct Import {
    const Map *map;
    const char *const *paths;
    GCancellable *cancellable;
    GtkDialog *dialog;
    Change *change;
    ConvertReport *report;
    GError *error;
    bool is_done;
} Import;

static void convert(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                    GCancellable *cancellable) {
    Import *import = data;
    ConvertWatch watch = {.cancellable = cancellable};
    import->change = convert_files_into_map(import->map, import->paths, NULL, &watch,
                                            &import->report, &import->error);
    g_task_return_boolean(task, true);
}

static void on_converted(G_GNUC_UNUSED GObject *source, G_GNUC_UNUSED GAsyncResult *result,
                         gpointer data) {
    Import *import = data;
    import->is_done = true;
    gtk_dialog_response(import->dialog, GTK_RESPONSE_OK);
}

static void run_import(Editor *editor, Import *import) {
    GtkWidget *dialog = gtk_message_dialog_new(editor->window, GTK_DIALOG_MODAL, GTK_MESSAGE_OTHER,
                                               GTK_BUTTONS_CANCEL, "%s", _("Importing images…"));
    import->dialog = GTK_DIALOG(dialog);
    g_autoptr(GTask) task = g_task_new(NULL, import->cancellable, on_converted, import);
    g_task_set_task_data(task, import, NULL);
    g_task_run_in_thread(task, convert);
    while (!import->is_done) {
        if (gtk_dialog_run(import->dialog) != GTK_RESPONSE_OK) {
            g_cancellable_cancel(import->cancellable);
        }
    }
    gtk_widget_destroy(dialog);
}

static void report_import(Editor *editor, const ConvertReport *report) {
    guint count = 0;
    g_autoptr(GString) failures = g_string_new(NULL);
    for (guint i = 0; i < report->items->len; i++) {
        const ConvertItem *item = report->items->pdata[i];
        count += item->path && !item->error;
        if (item->error && failures->len < 400) {
            g_string_append_printf(failures, "\n%s", item->error->message);
        }
    }
    g_autofree char *done =
        g_strdup_printf(ngettext("Imported %u image.", "Imported %u images.", count), count);
    toast_show(editor, g_string_prepend(failures, done)->str);
}

static char **choose_images(const Editor *editor) {
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    gtk_file_filter_add_mime_type(filter, "image/*");
    g_autoptr(GtkFileChooserNative) dialog = files_chooser_new(
        editor, _("Import Images"), GTK_FILE_CHOOSER_ACTION_OPEN, _("_Import"), filter);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(dialog), true);
    if (gtk_native_dialog_run(GTK_NATIVE_DIALOG(dialog)) != GTK_RESPONSE_ACCEPT) {
        return NULL;
    }
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    GSList *chosen = gtk_file_chooser_get_filenames(GTK_FILE_CHOOSER(dialog));
    for (const GSList *each = chosen; each; each = each->next) {
        g_strv_builder_add(paths, each->data);
    }
    g_slist_free_full(chosen, g_free);
    return g_strv_builder_end(paths);
}

static void import_images(Editor *editor) {
    g_auto(GStrv) paths = choose_images(editor);
    if (!paths) {
        return;
    }
    g_autoptr(Map) map = map_copy(document_map(editor->document));
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    Import import = {map, (const char *const *)paths, .cancellable = cancellable};
    run_import(editor, &import);
    g_autoptr(Change) change = import.change;
    g_autoptr(ConvertReport) report = import.report;
    g_autoptr(GError) error = import.error;
    if (g_cancellable_is_cancelled(cancellable)) {
        return;
    }
    toast_show_error(editor, error);
    if (change) {
        g_autoptr(Draft) draft = editor_draft(editor);
        draft_apply(draft, change);
        if (editor_commit(editor, draft, _("Import Images"), NULL)) {
            report_import(editor, report);
        }
    }
}

const Action texture_actions[] = {
    {"import-images", import_images, .shortcuts = {"<Control>i"}},
    {0},
};
