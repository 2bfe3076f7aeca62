/* Says so when the window's edits cannot be written to its journal. */
#include "editor/ui/parts.h"
#include "editor/ui/toast.h"

static void warn_of_trouble(Editor *editor, void *data) {
    bool *has_warned = data;
    const GError *trouble = journal_trouble(editor->journal);
    if (trouble && !*has_warned) {
        g_autofree char *text = g_strdup_printf(
            _("Save often: changes could not be recovered after a crash. %s"), trouble->message);
        toast_show(editor, text);
    }
    *has_warned = trouble != NULL;
}

void journal_warning_set_up(Editor *editor) {
    editor_watch(editor, NEWS_FILE, warn_of_trouble, editor_allocate(editor, sizeof(bool), NULL));
}
