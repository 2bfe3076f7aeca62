#include "editor/edit/rooms/divide.h"
#include "editor/ui/core/action.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"

static void merge(Editor *editor) {
    Document *document = editor->document;
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(GError) error = NULL;
    g_autoptr(Selection) merged = edit_merge_rooms(draft, document_selection(document), &error);
    if (merged && document_commit(document, draft, _("Merge Rooms"), NULL, &error))
        document_select(document, g_steal_pointer(&merged));
    toast_show_error(editor, error);
}

static bool can_merge(const Editor *editor) {
    return selection_count(document_selection(editor->document)) > 1;
}

static bool shows_metres(const Editor *editor) {
    return editor->toolbox->context.grid.in_metres;
}

static void toggle_metres(Editor *editor) {
    editor->toolbox->context.grid.in_metres = !shows_metres(editor);
}

const EditorAction shape_actions[] = {
    {"merge", merge, {"<Control>j"}, .is_enabled = can_merge},
    {"metres", toggle_metres, {"<Control>m"}, .is_checked = shows_metres},
    {0},
};
