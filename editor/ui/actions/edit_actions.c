#include "editor/edit/reshape/delete_selection.h"
#include "editor/tools/box_select.h"
#include "editor/tools/group_clicks.h"
#include "editor/ui/arrange/rename_dialog.h"
#include "editor/ui/core/action.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/views/face_view.h"

static void undo(Editor *editor) {
    if (!face_view_step_back(editor) && !toolbox_step_back(editor->toolbox)) {
        toolbox_reset(editor->toolbox);
        document_undo(editor->document);
    }
}

static bool can_undo(const Editor *editor) {
    return history_last_done(document_history(editor->document)) ||
           toolbox_is_busy(editor->toolbox) || face_view_is_busy(editor);
}

static void redo(Editor *editor) {
    toolbox_reset(editor->toolbox);
    document_redo(editor->document);
}

static bool can_redo(const Editor *editor) {
    return history_next_undone(document_history(editor->document));
}

static bool can_repeat(const Editor *editor) {
    const EditorAction *last = editor->last_command;
    return last && (!last->is_enabled || last->is_enabled(editor));
}

static void repeat(Editor *editor) {
    editor->last_command->activate(editor);
}

static void delete_selection(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    edit_delete(draft, document_selection(editor->document));
    if (editor_commit(editor, draft, _("Delete"), NULL))
        document_select(editor->document, selection_new());
}

static bool has_selection(const Editor *editor) {
    return selection_count(document_selection(editor->document)) > 0;
}

static void select_all(Editor *editor) {
    toolbox_reset(editor->toolbox);
    const Map *map = document_map(editor->document);
    g_autoptr(GPtrArray) sectors = map_list(map, TABLE_SECTORS);
    Selection *selection = open_group_members(editor->document);
    for (guint i = 0; i < sectors->len; i++)
        if (filter_can_pick(document_filter(editor->document), map, sectors->pdata[i]))
            selection_add(selection, item_of_room(sectors->pdata[i]));
    document_select(editor->document, selection);
}

static void select_contents(Editor *editor) {
    toolbox_reset(editor->toolbox);
    Document *document = editor->document;
    Selection *contents = box_select_contents(document_selection(document), document_map(document),
                                              document_filter(document));
    if (selection_count(contents) > 0) {
        document_select(document, contents);
    } else {
        selection_free(contents);
        toast_show(editor, _("Select a room that has objects, lights or markers in it."));
    }
}

const EditorAction edit_actions[] = {
    {"undo",
     undo,
     {"<Control>z"},
     .is_enabled = can_undo,
     .follows_pointer = true,
     .repeat = REPEAT_NEVER},
    {"redo",
     redo,
     {"<Control><Shift>z", "<Control>y"},
     .is_enabled = can_redo,
     .repeat = REPEAT_NEVER},
    {"repeat-command",
     repeat,
     {"<Shift>r"},
     .is_enabled = can_repeat,
     .context = ON_ANYTHING,
     .repeat = REPEAT_NEVER},
    {"delete",
     delete_selection,
     {"Delete", "KP_Delete"},
     .is_enabled = has_selection,
     .context = ON_ANYTHING},
    {"rename",
     rename_dialog_run,
     {"F2"},
     .is_enabled = rename_dialog_applies,
     .context = ON_ANYTHING,
     .repeat = REPEAT_NEVER},
    {"select-all", select_all, .shortcuts = {"<Control>a"}, .context = ON_NOTHING},
    {"select-contents",
     select_contents,
     {"<Control><Shift>a"},
     .is_enabled = has_selection,
     .context = ON_ROOMS},
    {0},
};
