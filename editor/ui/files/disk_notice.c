/* The bar that offers to reload when something else writes the map's file. */
#include "editor/ui/core/parts.h"
#include "editor/ui/files/files.h"
#include "formats/base/file.h"

/* A checkout or a text editor makes several events of one change. */
enum { SETTLING_MS = 150 };

typedef struct DiskNotice {
    Editor *editor;
    GtkInfoBar *bar;
    GFileMonitor *monitor;
    guint timer;
    GBytes *shown, *dismissed; /* the file's text that the bar is about, and the last turned down */
} DiskNotice;

static bool has_conflict_marker(GBytes *text) {
    static const char MARKER[] = "\n<<<<<<< ";
    return memmem(g_bytes_get_data(text, NULL), g_bytes_get_size(text), MARKER, strlen(MARKER));
}

static void describe(const DiskNotice *notice) {
    const Editor *editor = notice->editor;
    g_autofree char *name = files_display_name(editor);
    bool is_conflicted = has_conflict_marker(notice->shown);
    g_autofree char *text = g_strdup_printf(
        is_conflicted ? _("“%s” has Git conflict markers on disk. Finish the merge to reload it.")
        : document_is_modified(editor->document)
            ? _("“%s” has changed on disk. Reloading replaces your unsaved changes; Undo brings "
                "them back.")
            : _("“%s” has changed on disk."),
        name);
    gtk_label_set_text(editor_widget(editor, "disk_notice_label"), text);
    gtk_widget_set_visible(editor_widget(editor, "disk_notice_reload"), !is_conflicted);
}

static gboolean look(gpointer data) {
    DiskNotice *notice = data;
    notice->timer = 0;
    g_clear_pointer(&notice->shown, g_bytes_unref);
    notice->shown = journal_read_outside_change(notice->editor->journal);
    bool is_new =
        notice->shown && !(notice->dismissed && g_bytes_equal(notice->shown, notice->dismissed));
    if (is_new)
        describe(notice);
    gtk_widget_set_visible(GTK_WIDGET(notice->bar), is_new);
    return G_SOURCE_REMOVE;
}

static void look_soon(DiskNotice *notice) {
    g_clear_handle_id(&notice->timer, g_source_remove);
    notice->timer = g_timeout_add(SETTLING_MS, look, notice);
}

static void stop_watching(gpointer data) {
    DiskNotice *notice = data;
    if (notice->monitor) {
        g_signal_handlers_disconnect_by_data(notice->monitor, notice);
        g_clear_object(&notice->monitor);
    }
    g_clear_handle_id(&notice->timer, g_source_remove);
    g_clear_pointer(&notice->shown, g_bytes_unref);
    g_clear_pointer(&notice->dismissed, g_bytes_unref);
}

static void watch(DiskNotice *notice) {
    stop_watching(notice);
    gtk_widget_hide(GTK_WIDGET(notice->bar));
    const char *path = document_path(notice->editor->document);
    g_autofree char *target = path ? file_follow_symlinks(path) : NULL;
    g_autoptr(GFile) file = target ? g_file_new_for_path(target) : NULL;
    notice->monitor = file ? g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
    if (notice->monitor)
        g_signal_connect_swapped(notice->monitor, "changed", G_CALLBACK(look_soon), notice);
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    DiskNotice *notice = data;
    if (event == DOCUMENT_REPLACED || event == DOCUMENT_SAVED)
        watch(notice);
    else if (event == DOCUMENT_EDITED && notice->shown)
        describe(notice);
}

static void dismiss(DiskNotice *notice) {
    g_clear_pointer(&notice->dismissed, g_bytes_unref);
    notice->dismissed = g_steal_pointer(&notice->shown);
    gtk_widget_hide(GTK_WIDGET(notice->bar));
}

void disk_notice_set_up(Editor *editor) {
    DiskNotice *notice = editor_allocate(editor, sizeof *notice, stop_watching);
    *notice = (DiskNotice){editor, .bar = editor_widget(editor, "disk_notice")};
    g_signal_connect_swapped(notice->bar, "response", G_CALLBACK(dismiss), notice);
    /* A network disk sends no events. */
    g_signal_connect_swapped(editor->window, "notify::is-active", G_CALLBACK(look_soon), notice);
    document_listen(editor->document, on_document, notice);
    watch(notice);
}
