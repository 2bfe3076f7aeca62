/* Groups, their links, and prefab files. */
#include "editor/edit/groups/grouping.h"
#include "editor/ui/arrange/arrange.h"
#include "editor/ui/core/action.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/groups/prefab_files.h"

static void group(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(GError) error = NULL;
    const Group *made = edit_group(draft, document_selection(editor->document), NULL, &error);
    toast_show_error(editor, error);
    g_autoptr(Selection) selection =
        made ? selection_new_of((Item){ITEM_GROUP, made->record.id, 0}) : NULL;
    if (made && editor_commit(editor, draft, _("Group"), NULL))
        document_select(editor->document, g_steal_pointer(&selection));
}

static void ungroup(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(Selection) freed = edit_ungroup(draft, document_selection(editor->document));
    if (editor_commit(editor, draft, _("Ungroup"), NULL))
        document_select(editor->document, g_steal_pointer(&freed));
}

static bool has_group_that(const Editor *editor, bool must_be_linked) {
    const Selection *selection = document_selection(editor->document);
    for (guint i = 0; i < selection_count(selection); i++) {
        Item item = selection_item(selection, i);
        const Group *group =
            item.kind == ITEM_GROUP ? map_group(document_map(editor->document), item.id) : NULL;
        if (group && (group->prefab || !must_be_linked))
            return true;
    }
    return false;
}

static bool has_group(const Editor *editor) {
    return has_group_that(editor, false);
}

static bool has_one_group(const Editor *editor) {
    return selection_only(document_selection(editor->document)).kind == ITEM_GROUP;
}

static void open_group(Editor *editor) {
    toolbox_reset(editor->toolbox);
    document_enter_group(editor->document, selection_only(document_selection(editor->document)).id);
}

static bool has_open_group(const Editor *editor) {
    return document_open_group(editor->document) != NULL;
}

static void close_group(Editor *editor) {
    toolbox_reset(editor->toolbox);
    document_leave_group(editor->document);
}

static void duplicate_linked(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(GError) error = NULL;
    g_autoptr(Selection) made =
        edit_make_prefab(draft, document_selection(editor->document), NULL, &error);
    toast_show_error(editor, error);
    if (!made || !editor_commit(editor, draft, _("Make Prefab"), NULL))
        return;
    document_select(editor->document, g_steal_pointer(&made));
    Map *clip = arrange_take_clip(editor);
    if (clip)
        arrange_begin_placing(editor, clip, _("Duplicate Linked"));
}

static bool has_selected_copy(const Editor *editor) {
    return has_group_that(editor, true);
}

static void unlink_selection(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    edit_unlink_groups(draft, document_selection(editor->document));
    editor_commit(editor, draft, _("Unlink"), NULL);
}

static bool is_in_copy(const Editor *editor) {
    return has_open_group(editor) && document_open_group(editor->document)->prefab;
}

static void unlink_open_group(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    edit_unlink_around(draft, document_open_group(editor->document));
    editor_commit(editor, draft, _("Unlink"), NULL);
}

const EditorAction group_actions[] = {
    {"group", group, {"<Control>g"}, .is_enabled = arrange_has_selection, .context = ON_MOVABLES},
    {"ungroup", ungroup, {"<Control><Shift>g"}, .is_enabled = has_group, .context = ON(ITEM_GROUP)},
    {"open-group", open_group, .is_enabled = has_one_group, .context = ON(ITEM_GROUP)},
    {"close-group", close_group, .is_enabled = has_open_group, .context = ON_NOTHING},
    {"duplicate-linked", duplicate_linked, {"<Alt>d"}, .is_enabled = arrange_has_selection},
    {"unlink", unlink_selection, .is_enabled = has_selected_copy, .context = ON(ITEM_GROUP)},
    {"unlink-open-group", unlink_open_group, .is_enabled = is_in_copy},
    {"save-prefab",
     prefab_files_save,
     {"<Control><Shift>b"},
     .is_enabled = arrange_has_selection,
     .context = ON_MOVABLES},
    {"export-prefab", prefab_files_export, .is_enabled = arrange_has_selection},
    {"import-prefab", .activate = prefab_files_import},
    {0},
};
