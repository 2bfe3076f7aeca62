#include "editor/ui/window/window.h"

#include "editor/ui/core/parts.h"
#include "editor/ui/core/toast.h"
#include "editor/workspace/installation.h"

enum { PREVIEW_TIMEOUT_MS = 4000 };

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    static const DirtyFlags DIRTY[] = {
        [DOCUMENT_REPLACED] = DIRTY_ALL,     [DOCUMENT_CHANGED] = DIRTY_MAP | DIRTY_PROBLEMS,
        [DOCUMENT_EDITED] = DIRTY_FILE,      [DOCUMENT_SELECTED] = DIRTY_SELECTION,
        [DOCUMENT_CHECKED] = DIRTY_PROBLEMS, [DOCUMENT_SAVED] = DIRTY_FILE,
    };
    editor_invalidate(data, DIRTY[event]);
}

static void on_preview(const char *failure, void *data) {
    if (failure)
        toast_show(data, failure);
    editor_invalidate(data, DIRTY_PREVIEW);
}

static Preview *make_preview(Editor *editor) {
    g_autofree char *engine = installation_path("enfilade-engine");
    /* At first, small enough to leave the plan in sight on a laptop. */
    const char *command[] = {engine,   "--link",  "--edit", "--remember-place",
                             "--size", "640x360", NULL};
    return preview_new(editor->document,
                       (PreviewSettings){command, PREVIEW_TIMEOUT_MS, on_preview, editor});
}

static void on_destroy(Editor *editor) {
    /* The widgets go first, since they may call back as they do. */
    gtk_widget_destroy(gtk_bin_get_child(GTK_BIN(editor->window)));
    editor_free(editor);
}

Editor *editor_open(GtkApplication *application, Document *document) {
    static EditorPart *const PARTS[] = {
#define ENTRY(name) name,
#include "editor/ui/core/parts.def"
#undef ENTRY
    };
    Editor *editor = editor_new(document);
    g_autofree char *journals = journal_user_folder();
    editor->journal = journal_new(document, journals);
    editor->preview = make_preview(editor);
    editor->window = editor_widget(editor, "window");
    gtk_window_set_application(editor->window, application);
    document_listen(document, on_document, editor);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++)
        PARTS[i](editor);
    g_signal_connect_swapped(editor->window, "destroy", G_CALLBACK(on_destroy), editor);
    editor_invalidate(editor, DIRTY_ALL);
    gtk_window_present(editor->window);
    return editor;
}
