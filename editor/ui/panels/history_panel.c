/* The undo steps. Choosing one undoes or redoes as far as it. Row N is the map after N steps. */
#include "editor/ui/widgets/panel.h"
#include "editor/ui/widgets/row_list.h"
#include "editor/workspace/step_subject.h"

static RowText describe(guint index, void *editor) {
    const Document *document = ((Editor *)editor)->document;
    const History *history = document_history(document);
    const HistoryStep *step = index > 0 ? history_step(history, index - 1) : NULL;
    g_autofree char *subject = step ? step_subject(step->change, document_map(document)) : NULL;
    return (RowText){
        .name = g_strjoin(" · ", step ? step->label : _("Beginning"), subject, NULL),
        .detail = g_strdup(history_is_saved_after(history, index) ? _("saved") : NULL),
        .is_dim = index > history_done_count(history),
    };
}

static void choose(guint index, void *data) {
    Editor *editor = data;
    const History *history = document_history(editor->document);
    toolbox_reset(editor->toolbox);
    while (history_done_count(history) > index)
        document_undo(editor->document);
    while (history_done_count(history) < index && history_next_undone(history))
        document_redo(editor->document);
}

static void update(Editor *editor, void *list) {
    const History *history = document_history(editor->document);
    row_list_show(list, history_count(history) + 1, (int)history_done_count(history));
}

static GtkWidget *create(Editor *editor) {
    GtkWidget *list = row_list_new(_("History"), (RowSource){describe, choose, editor});
    editor_watch(editor, DIRTY_FILE, update, list);
    return list;
}

const SidePanel history_panel = {N_("History"), "lower_dock", create};
