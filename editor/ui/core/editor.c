#include "editor/ui/core/editor.h"

typedef struct EditorWatch {
    DirtyFlags dirty;
    void (*update)(Editor *editor, void *data);
    void *data;
} EditorWatch;

typedef struct Allocation {
    GDestroyNotify clear;
    max_align_t memory[];
} Allocation;

void *editor_widget(const Editor *editor, const char *name) {
    return gtk_builder_get_object(editor->builder, name);
}

static void allocation_free(gpointer data) {
    Allocation *allocation = data;
    if (allocation->clear)
        allocation->clear(allocation->memory);
    g_free(allocation);
}

void *editor_allocate(Editor *editor, gsize size, GDestroyNotify clear) {
    Allocation *allocation = g_malloc0(sizeof *allocation + size);
    allocation->clear = clear;
    g_ptr_array_add(editor->allocations, allocation);
    return allocation->memory;
}

void editor_watch(Editor *editor, DirtyFlags dirty, void (*update)(Editor *editor, void *data),
                  void *data) {
    EditorWatch watch = {dirty, update, data};
    g_array_append_val(editor->watches, watch);
}

static gboolean run_watches(gpointer data) {
    Editor *editor = data;
    DirtyFlags dirty = editor->dirty;
    editor->dirty = 0;
    editor->dirty_source = 0;
    for (guint i = 0; i < editor->watches->len; i++) {
        EditorWatch watch = g_array_index(editor->watches, EditorWatch, i);
        if (watch.dirty & dirty)
            watch.update(editor, watch.data);
    }
    return G_SOURCE_REMOVE;
}

void editor_invalidate(Editor *editor, DirtyFlags dirty) {
    editor->dirty |= dirty;
    if (!editor->dirty_source) {
        /* Ahead of the next key press, which must find the actions enabled as they should be. */
        editor->dirty_source = g_idle_add_full(G_PRIORITY_HIGH, run_watches, editor, NULL);
    }
}

Editor *editor_new(Document *document) {
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){
        .document = document,
        .toolbox = toolbox_new(document),
        .viewport = {.zoom = 1},
        .builder = gtk_builder_new_from_resource(EDITOR_RESOURCES "/window.ui"),
        .watches = g_array_new(false, false, sizeof(EditorWatch)),
        .allocations = g_ptr_array_new_with_free_func(allocation_free),
    };
    return editor;
}

void editor_free(Editor *editor) {
    g_object_unref(editor->builder);
    preview_free(editor->preview);
    toolbox_free(editor->toolbox);
    g_ptr_array_unref(editor->allocations);
    journal_free(editor->journal);
    document_free(editor->document);
    g_clear_handle_id(&editor->dirty_source, g_source_remove);
    g_array_unref(editor->watches);
    g_free(editor);
}
