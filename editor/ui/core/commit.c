#include "editor/ui/core/commit.h"

#include "editor/ui/core/toast.h"

Draft *editor_draft(Editor *editor) {
    toolbox_reset(editor->toolbox);
    editor_invalidate(editor, DIRTY_POINTER);
    return document_draft(editor->document);
}

bool editor_commit(Editor *editor, Draft *draft, const char *label, const char *merge_key) {
    g_autoptr(GError) error = NULL;
    bool done = document_commit(editor->document, draft, label, merge_key, &error);
    toast_show_error(editor, error);
    return done;
}
