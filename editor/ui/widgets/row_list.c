#include "editor/ui/widgets/row_list.h"

#include "formats/base/display_text.h"

typedef struct RowList {
    RowSource source;
    GtkTreeView *view;
    GtkListStore *store; /* each row holds its index */
    GtkCellRenderer *name, *detail;
    guint count;
    bool is_showing; /* so that only the user's choices are passed on */
} RowList;

static guint index_at(const RowList *list, GtkTreeIter *row) {
    guint index = 0;
    gtk_tree_model_get(GTK_TREE_MODEL(list->store), row, 0, &index, -1);
    return index;
}

static void describe(G_GNUC_UNUSED GtkTreeViewColumn *column, G_GNUC_UNUSED GtkCellRenderer *cell,
                     G_GNUC_UNUSED GtkTreeModel *model, GtkTreeIter *row, gpointer data) {
    const RowList *list = data;
    guint index = index_at(list, row);
    if (index < list->count) {
        RowText text = list->source.describe(index, list->source.data);
        g_autofree char *name = display_line(text.name, DISPLAY_NAME_LENGTH);
        g_object_set(list->name, "text", name, "sensitive", !text.is_dim, NULL);
        g_object_set(list->detail, "text", text.detail, NULL);
        g_free(text.name);
        g_free(text.detail);
    }
}

static void choose_selected(RowList *list) {
    GtkTreeIter row;
    if (!list->is_showing &&
        gtk_tree_selection_get_selected(gtk_tree_view_get_selection(list->view), NULL, &row))
        list->source.choose(index_at(list, &row), list->source.data);
}

/* Focus alone puts the cursor on the first row, and that is not to choose it. */
static gboolean on_focus(GtkWidget *view, GtkDirectionType direction, RowList *list) {
    list->is_showing = true;
    gboolean has_focus = GTK_WIDGET_GET_CLASS(view)->focus(view, direction);
    list->is_showing = false;
    g_signal_stop_emission_by_name(view, "focus");
    return has_focus;
}

static void add_column(RowList *list) {
    GtkTreeViewColumn *column = gtk_tree_view_column_new();
    g_autoptr(PangoAttrList) dim = pango_attr_list_new();
    pango_attr_list_insert(dim, pango_attr_foreground_alpha_new(G_MAXUINT16 * 2 / 3));
    list->name = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                              "single-paragraph-mode", true, "xpad", 10, "ypad", 4, NULL);
    list->detail = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "xalign", 1.0, "xpad", 10,
                                "attributes", dim, "scale", 0.9, NULL);
    gtk_tree_view_column_pack_start(column, list->name, true);
    gtk_tree_view_column_pack_start(column, list->detail, false);
    gtk_tree_view_column_set_cell_data_func(column, list->name, describe, list, NULL);
    gtk_tree_view_column_set_sizing(column, GTK_TREE_VIEW_COLUMN_FIXED);
    gtk_tree_view_append_column(list->view, column);
}

static void row_list_free(gpointer data) {
    g_object_unref(((RowList *)data)->store);
    g_free(data);
}

GtkWidget *row_list_new(const char *name, RowSource source) {
    RowList *list = g_new(RowList, 1);
    *list = (RowList){source, .store = gtk_list_store_new(1, G_TYPE_UINT)};
    list->view =
        g_object_new(GTK_TYPE_TREE_VIEW, "model", list->store, "headers-visible", false,
                     "enable-search", false, "fixed-height-mode", true, "visible", true, NULL);
    add_column(list);
    atk_object_set_name(gtk_widget_get_accessible(GTK_WIDGET(list->view)), name);
    g_signal_connect(list->view, "focus", G_CALLBACK(on_focus), list);
    g_signal_connect_swapped(list->view, "cursor-changed", G_CALLBACK(choose_selected), list);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", true, "visible", true, NULL);
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(list->view));
    g_object_set_data_full(G_OBJECT(scroller), "rows", list, row_list_free);
    return scroller;
}

static void resize(RowList *list, guint count) {
    enum { MOST_ROWS_WATCHED = 200 };
    guint length = list->count;
    list->count = count;
    /* The view is slow to follow many changes one by one, and quick to take a whole model. */
    bool detaches = MAX(count, length) - MIN(count, length) > MOST_ROWS_WATCHED;
    if (detaches)
        gtk_tree_view_set_model(list->view, NULL);
    for (; length < count; length++)
        gtk_list_store_insert_with_values(list->store, NULL, -1, 0, length, -1);
    GtkTreeIter row;
    bool has_more =
        gtk_tree_model_iter_nth_child(GTK_TREE_MODEL(list->store), &row, NULL, (int)count);
    while (has_more)
        has_more = gtk_list_store_remove(list->store, &row);
    if (detaches)
        gtk_tree_view_set_model(list->view, GTK_TREE_MODEL(list->store));
}

void row_list_show(GtkWidget *list, guint count, int marked) {
    RowList *rows = g_object_get_data(G_OBJECT(list), "rows");
    GtkTreeSelection *selection = gtk_tree_view_get_selection(rows->view);
    rows->is_showing = true;
    resize(rows, count);
    if (marked < 0) {
        gtk_tree_selection_unselect_all(selection);
    } else {
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(marked, -1);
        if (!gtk_tree_selection_path_is_selected(selection, path))
            gtk_tree_view_set_cursor(rows->view, path, NULL, false);
    }
    rows->is_showing = false;
    gtk_widget_queue_draw(GTK_WIDGET(rows->view));
}
