/* Says so when the window's edits cannot be written to its journal. */
#include "editor/ui/core/parts.h"
#include "editor/ui/core/toast.h"

static void warn_of_failure(Editor *editor, void *data) {
    bool *has_warned = data;
    const GError *failure = journal_error(editor->journal);
    if (failure && !*has_warned) {
        g_autofree char *text = g_strdup_printf(
            _("Save often: changes could not be recovered after a crash. %s"), failure->message);
        toast_show(editor, text);
    }
    *has_warned = failure != NULL;
}

void journal_warning_set_up(Editor *editor) {
    editor_watch(editor, DIRTY_FILE, warn_of_failure, editor_allocate(editor, sizeof(bool), NULL));
}
