#include "editor/ui/editor.h"

#include "editor/ui/parts.h"
#include "editor/ui/toast.h"
#include "editor/workspace/installation.h"

enum { PREVIEW_PATIENCE_MS = 4000 };

typedef struct Watch {
    News news;
    void (*update)(Editor *editor, void *data);
    void *data;
} Watch;

typedef struct Belonging {
    GDestroyNotify clear;
    max_align_t memory[];
} Belonging;

void *editor_widget(const Editor *editor, const char *name) {
    return gtk_builder_get_object(editor->builder, name);
}

static void belonging_free(gpointer data) {
    Belonging *belonging = data;
    if (belonging->clear) {
        belonging->clear(belonging->memory);
    }
    g_free(belonging);
}

void *editor_allocate(Editor *editor, gsize size, GDestroyNotify clear) {
    Belonging *belonging = g_malloc0(sizeof *belonging + size);
    belonging->clear = clear;
    g_ptr_array_add(editor->belongings, belonging);
    return belonging->memory;
}

void editor_watch(Editor *editor, News news, void (*update)(Editor *editor, void *data),
                  void *data) {
    Watch watch = {news, update, data};
    g_array_append_val(editor->watches, watch);
}

static gboolean spread_news(gpointer data) {
    Editor *editor = data;
    News news = editor->news;
    editor->news = 0;
    editor->news_source = 0;
    for (guint i = 0; i < editor->watches->len; i++) {
        Watch watch = g_array_index(editor->watches, Watch, i);
        if (watch.news & news) {
            watch.update(editor, watch.data);
        }
    }
    return G_SOURCE_REMOVE;
}

void editor_announce(Editor *editor, News news) {
    editor->news |= news;
    if (!editor->news_source) {
        /* Ahead of the next key press, which must find the actions enabled as they should be. */
        editor->news_source = g_idle_add_full(G_PRIORITY_HIGH, spread_news, editor, NULL);
    }
}

Draft *editor_draft(Editor *editor) {
    toolbox_reset(editor->toolbox);
    editor_announce(editor, NEWS_POINTER);
    return document_draft(editor->document);
}

bool editor_commit(Editor *editor, Draft *draft, const char *label, const char *merge_key) {
    g_autoptr(GError) error = NULL;
    bool done = document_commit(editor->document, draft, label, merge_key, &error);
    toast_show_error(editor, error);
    return done;
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    static const News NEWS[] = {
        [DOCUMENT_REPLACED] = NEWS_ALL,     [DOCUMENT_CHANGED] = NEWS_MAP | NEWS_PROBLEMS,
        [DOCUMENT_EDITED] = NEWS_FILE,      [DOCUMENT_SELECTED] = NEWS_SELECTION,
        [DOCUMENT_CHECKED] = NEWS_PROBLEMS, [DOCUMENT_SAVED] = NEWS_FILE,
    };
    editor_announce(data, NEWS[event]);
}

static void on_preview(const char *trouble, void *data) {
    if (trouble) {
        toast_show(data, trouble);
    }
    editor_announce(data, NEWS_PREVIEW);
}

static Preview *make_preview(Editor *editor) {
    g_autofree char *engine = installation_path("enfilade-engine");
    /* Small enough to leave the plan in sight on a laptop. */
    const char *command[] = {engine, "--link", "--edit", "--size", "640x360", NULL};
    return preview_new(editor->document,
                       (PreviewSettings){command, PREVIEW_PATIENCE_MS, on_preview, editor});
}

static void on_destroy(Editor *editor) {
    /* The widgets go first, since they may call back as they do. */
    gtk_widget_destroy(gtk_bin_get_child(GTK_BIN(editor->window)));
    g_object_unref(editor->builder);
    preview_free(editor->preview);
    toolbox_free(editor->toolbox);
    g_ptr_array_unref(editor->belongings);
    journal_free(editor->journal);
    document_free(editor->document);
    g_clear_handle_id(&editor->news_source, g_source_remove);
    g_array_unref(editor->watches);
    g_free(editor);
}

Editor *editor_open(GtkApplication *application, Document *document) {
    static EditorPart *const PARTS[] = {
#define ENTRY(name) name,
#include "editor/ui/parts.def"
#undef ENTRY
    };
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){
        .document = document,
        .toolbox = toolbox_new(document),
        .viewport = {.zoom = 1},
        .builder = gtk_builder_new_from_resource(EDITOR_RESOURCES "/window.ui"),
        .watches = g_array_new(false, false, sizeof(Watch)),
        .belongings = g_ptr_array_new_with_free_func(belonging_free),
    };
    g_autofree char *journals = journal_user_folder();
    editor->journal = journal_new(document, journals);
    editor->preview = make_preview(editor);
    editor->window = editor_widget(editor, "window");
    gtk_window_set_application(editor->window, application);
    document_listen(document, on_document, editor);
    for (gsize i = 0; i < G_N_ELEMENTS(PARTS); i++) {
        PARTS[i](editor);
    }
    g_signal_connect_swapped(editor->window, "destroy", G_CALLBACK(on_destroy), editor);
    editor_announce(editor, NEWS_ALL);
    gtk_window_present(editor->window);
    return editor;
}
