/* The list of problems. A click goes to one, and a button mends it. */
#include "editor/ui/panels.h"
#include "editor/ui/toast.h"

enum { MOST_ROWS = 50 };

typedef struct ProblemList {
    Editor *editor;
    GtkWidget *root;
    GtkListBox *list;
    char *shown; /* the rows' text, so that they are made again only when it differs */
} ProblemList;

/* Rows are brought up to date before any click can come, so they are in the problems' order. */
static const Problem *problem_of_row(const ProblemList *panel, GtkWidget *row) {
    const GPtrArray *problems = document_problems(panel->editor->document);
    guint index = (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
    return index < problems->len ? problems->pdata[index] : NULL;
}

static void on_row(ProblemList *panel, GtkWidget *row) {
    Editor *editor = panel->editor;
    const Problem *problem = problem_of_row(panel, row);
    Item item = problem && problem->id ? item_of_record(problem->table, problem->id) : ITEM_NONE;
    Box2 bounds = item_bounds(item, document_map(editor->document));
    if (problem && problem->has_place) {
        bounds = box2_include(bounds, problem->place);
    }
    if (!box2_is_empty(bounds)) {
        viewport_frame(&editor->viewport, bounds, fmax(editor->viewport.zoom, 1));
        editor_announce(editor, NEWS_VIEW);
    }
    document_select(editor->document, selection_new_of(item));
}

static void on_fix(GtkWidget *button, ProblemList *panel) {
    g_autoptr(Draft) draft = editor_draft(panel->editor);
    const Problem *problem =
        problem_of_row(panel, gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW));
    g_autoptr(GError) error = NULL;
    if (problem && problem->fix_label && problem_fix(problem, draft, &error)) {
        editor_commit(panel->editor, draft, _(problem->fix_label), NULL);
    }
    toast_show_error(panel->editor, error);
    gtk_widget_grab_focus(editor_widget(panel->editor, "plan"));
}

static GtkWidget *row_new(ProblemList *panel, const Problem *problem) {
    g_autoptr(GtkBuilder) builder = gtk_builder_new();
    gtk_builder_add_objects_from_resource(builder, EDITOR_RESOURCES "/problems.ui",
                                          (char *[]){(char[]){"row"}, NULL}, NULL);
    bool is_error = problem->severity == SEVERITY_ERROR;
    GtkWidget *icon = GTK_WIDGET(gtk_builder_get_object(builder, "icon"));
    g_object_set(icon, "icon-name", is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic",
                 NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(icon), is_error ? "error" : "warning");
    g_object_set(gtk_builder_get_object(builder, "message"), "label", problem->message, NULL);
    if (problem->fix_label) {
        GObject *fix = gtk_builder_get_object(builder, "fix");
        g_object_set(fix, "label", _(problem->fix_label), "visible", true, NULL);
        g_signal_connect(fix, "clicked", G_CALLBACK(on_fix), panel);
    }
    return GTK_WIDGET(g_object_ref(gtk_builder_get_object(builder, "row")));
}

/* A new map has no start and uses no texture yet, and that is no way to greet anyone. */
static bool is_blank(const Map *map) {
    for (Table table = 0; table < TABLE_COUNT; table++) {
        if (table != TABLE_TEXTURES && map_count(map, table) > 0) {
            return false;
        }
    }
    return true;
}

static void update(Editor *editor, void *data) {
    ProblemList *panel = data;
    const GPtrArray *problems = document_problems(editor->document);
    guint count = is_blank(document_map(editor->document)) ? 0 : problems->len;
    guint row_count = MIN(count, MOST_ROWS);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    count > row_count ? _("Problems (%u, the first are listed)")
                    : count > 0       ? _("Problems (%u)")
                                      : _("Problems"),
                    count);
    panel_set_title(panel->root, text->str);
    for (guint i = 0; i < row_count; i++) {
        g_string_append(text, ((const Problem *)problems->pdata[i])->message);
    }
    if (g_strcmp0(text->str, panel->shown) == 0) {
        return;
    }
    record_set_text(&panel->shown, text->str);
    gtk_container_foreach(GTK_CONTAINER(panel->list), (GtkCallback)G_CALLBACK(gtk_widget_destroy),
                          NULL);
    for (guint i = 0; i < row_count; i++) {
        g_autoptr(GtkWidget) row = row_new(panel, problems->pdata[i]);
        gtk_container_add(GTK_CONTAINER(panel->list), row);
    }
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
    editor_watch(editor, NEWS_PROBLEMS, update, panel);
    return panel->root;
}

const Panel problem_panel = {N_("Problems"), "lower_dock", create};
