/* The list of problems. A click goes to one, and buttons mend it or mark it as meant. */
#include "editor/plan/layers/problem_layer.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/widgets/panel.h"
#include "formats/base/display_text.h"

enum { MOST_ROWS = 50, ROW_LENGTH = 400 };

typedef struct ProblemList {
    Editor *editor;
    GtkWidget *root;
    GtkListBox *list;
    char *shown; /* the rows' text, so that they are made again only when it differs */
} ProblemList;

typedef bool Remedy(const Problem *problem, Draft *draft, GError **error);

/* By its message, since ending a drag can change the list under a click. NULL if it has gone. */
static const Problem *problem_of_row(const ProblemList *panel, GtkWidget *row) {
    const char *message = g_object_get_data(G_OBJECT(row), "message");
    const GPtrArray *problems = document_problems(panel->editor->document);
    for (guint i = 0; i < problems->len; i++)
        if (g_str_equal(((const Problem *)problems->pdata[i])->message, message))
            return problems->pdata[i];
    return NULL;
}

static void on_row(ProblemList *panel, GtkWidget *row) {
    Editor *editor = panel->editor;
    const Problem *problem = problem_of_row(panel, row);
    Item item = problem && problem->id ? item_of_record(problem->table, problem->id) : ITEM_NONE;
    Box2 bounds = item_bounds(item, document_map(editor->document));
    if (problem && problem->has_place)
        bounds = box2_include(bounds, problem->place);
    if (!box2_is_empty(bounds)) {
        viewport_frame(&editor->viewport, bounds, fmax(editor->viewport.zoom, 1));
        editor_invalidate(editor, DIRTY_VIEW);
    }
    document_select(editor->document, selection_new_of(item));
    gtk_widget_grab_focus(editor_widget(editor, "plan"));
}

static void apply_remedy(ProblemList *panel, GtkWidget *button, Remedy *remedy) {
    Editor *editor = panel->editor;
    g_autoptr(Draft) draft = editor_draft(editor);
    const Problem *problem =
        problem_of_row(panel, gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
    g_autoptr(GError) error = NULL;
    if (problem && remedy(problem, draft, &error))
        editor_commit(editor, draft, gtk_button_get_label(GTK_BUTTON(button)), NULL);
    toast_show_error(editor, error);
    gtk_widget_grab_focus(editor_widget(editor, "plan"));
}

static void on_fix(GtkWidget *button, ProblemList *panel) {
    apply_remedy(panel, button, problem_fix);
}

static void on_silence(GtkWidget *button, ProblemList *panel) {
    apply_remedy(panel, button, problem_silence);
}

static GtkWidget *row_new(ProblemList *panel, const Problem *problem) {
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    gtk_builder_add_objects_from_resource(builder, EDITOR_RESOURCES "/problems.ui",
                                          (char *[]){(char[]){"row"}, NULL}, NULL);
    bool is_error = problem->severity == SEVERITY_ERROR;
    GtkWidget *icon = GTK_WIDGET(gtk_builder_get_object(builder, "icon"));
    g_object_set(icon, "icon-name", is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                 "tooltip-text", problem->code, NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(icon), is_error ? "error" : "warning");
    g_autofree char *message = display_paragraphs(problem->message, ROW_LENGTH);
    g_object_set(gtk_builder_get_object(builder, "message"), "label", message, NULL);
    if (problem->fix_label && !problem_fix_only_silences(problem)) {
        GObject *fix = gtk_builder_get_object(builder, "fix");
        g_object_set(fix, "label", _(problem->fix_label), "visible", true, NULL);
        g_signal_connect(fix, "clicked", G_CALLBACK(on_fix), panel);
    }
    GObject *silence = gtk_builder_get_object(builder, "silence");
    g_object_set(silence, "visible", !is_error, NULL);
    g_signal_connect(silence, "clicked", G_CALLBACK(on_silence), panel);
    GObject *row = gtk_builder_get_object(builder, "row");
    g_object_set_data_full(row, "message", g_strdup(problem->message), g_free);
    return GTK_WIDGET(g_object_ref(row));
}

/* A new map has no start yet, which is not worth listing as a problem. */
static bool is_blank(const Map *map) {
    for (Table table = 0; table < TABLE_COUNT; table++)
        if (!table_schemas[table].is_asset && map_count(map, table) > 0)
            return false;
    return true;
}

static void summarise(const ProblemList *panel, const GPtrArray *problems, guint count) {
    guint errors = 0;
    bool has_safe_fix = false;
    for (guint i = 0; i < count; i++) {
        const Problem *problem = problems->pdata[i];
        errors += problem->severity == SEVERITY_ERROR;
        has_safe_fix |= problem->fix_is_safe;
    }
    guint warnings = count - errors;
    g_autoptr(GString) text = g_string_new(NULL);
    if (errors > 0)
        g_string_printf(text, ngettext("%u error", "%u errors", errors), errors);
    if (warnings > 0) {
        g_string_append(text, errors > 0 ? " · " : "");
        g_string_append_printf(text, ngettext("%u warning", "%u warnings", warnings), warnings);
    }
    if (count > MOST_ROWS)
        g_string_append_printf(text, _(" · %d listed"), MOST_ROWS);
    gtk_label_set_text(editor_widget(panel->editor, "problem_summary"), text->str);
    gtk_widget_set_visible(editor_widget(panel->editor, "problem_bar"), count > 0);
    gtk_widget_set_visible(editor_widget(panel->editor, "fix_all"), has_safe_fix);
    g_string_printf(text, count > 0 ? _("Problems (%u)") : _("Problems"), count);
    panel_set_title(panel->root, text->str);
}

static void update(Editor *editor, void *data) {
    ProblemList *panel = data;
    const GPtrArray *problems = document_problems(editor->document);
    guint count = is_blank(document_map(editor->document)) ? 0 : problems->len;
    summarise(panel, problems, count);
    guint row_count = MIN(count, MOST_ROWS);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < row_count; i++) {
        const Problem *problem = problems->pdata[i];
        g_string_append(text, problem->message);
        g_string_append(text, problem->fix_label ? problem->fix_label : "");
    }
    if (g_strcmp0(text->str, panel->shown) == 0)
        return;
    record_set_text(&panel->shown, text->str);
    gtk_container_foreach(GTK_CONTAINER(panel->list), (GtkCallback)G_CALLBACK(gtk_widget_destroy),
                          NULL);
    for (guint i = 0; i < row_count; i++) {
        g_autoptr(GtkWidget) row = row_new(panel, problems->pdata[i]);
        gtk_container_add(GTK_CONTAINER(panel->list), row);
    }
}

static gboolean explain_icon(Editor *editor, int x, int y, G_GNUC_UNUSED gboolean is_by_key,
                             GtkTooltip *tooltip) {
    const Problem *problem =
        problem_layer_pick(document_problems(editor->document), &editor->viewport, (Vec2){x, y});
    if (problem) {
        g_autofree char *message = display_paragraphs(problem->message, ROW_LENGTH);
        gtk_tooltip_set_text(tooltip, message);
    }
    return problem != NULL;
}

static void clear(gpointer data) {
    g_free(((ProblemList *)data)->shown);
}

static GtkWidget *create(Editor *editor) {
    gtk_builder_add_objects_from_resource(editor->builder, EDITOR_RESOURCES "/problems.ui",
                                          (char *[]){(char[]){"problems"}, NULL}, NULL);
    ProblemList *panel = editor_allocate(editor, sizeof *panel, clear);
    *panel = (ProblemList){editor, editor_widget(editor, "problems"),
                           .list = editor_widget(editor, "problem_list")};
    g_signal_connect_swapped(panel->list, "row-activated", G_CALLBACK(on_row), panel);
    gtk_widget_set_has_tooltip(editor_widget(editor, "plan"), true);
    g_signal_connect_swapped(editor_widget(editor, "plan"), "query-tooltip",
                             G_CALLBACK(explain_icon), editor);
    editor_watch(editor, DIRTY_PROBLEMS, update, panel);
    return panel->root;
}

const SidePanel problem_panel = {N_("Problems"), "lower_dock", create};
