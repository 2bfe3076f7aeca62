#include "editor/ui/commit.h"

#include "editor/ui/toast.h"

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
