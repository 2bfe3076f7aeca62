#include "editor/ui/editor.h"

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

Editor *editor_new(Document *document) {
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){
        .document = document,
        .toolbox = toolbox_new(document),
        .viewport = {.zoom = 1},
        .builder = gtk_builder_new_from_resource(EDITOR_RESOURCES "/window.ui"),
        .watches = g_array_new(false, false, sizeof(Watch)),
        .belongings = g_ptr_array_new_with_free_func(belonging_free),
    };
    return editor;
}

void editor_free(Editor *editor) {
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
