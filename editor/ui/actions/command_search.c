#include "editor/ui/actions/command_search.h"

#include "editor/ui/actions/command_list.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/widgets/panel.h"
#include "editor/workspace/search.h"

enum { COLUMN_INDEX, COLUMN_LABEL, COLUMN_PLACE, COLUMN_KEY, COLUMN_ENABLED, COLUMN_COUNT };
enum { LIST_WIDTH = 520, LIST_HEIGHT = 380, ROWS_A_PAGE = 10 };

typedef struct CommandSearch {
    Editor *editor;
    GtkWidget *popover, *field;
    GtkTreeView *view;
    GtkListStore *store;
    GArray *commands; /* as they were when it was opened */
} CommandSearch;

typedef struct CommandMatch {
    guint index;
    int rank;
    bool is_enabled;
} CommandMatch;

/* A mode's key follows its tool's: "P, 3". */
static char *describe_key(const EditorCommand *command) {
    guint key = 0;
    GdkModifierType modifiers = 0;
    if (!command->shortcut)
        return NULL;
    gtk_accelerator_parse(command->shortcut, &key, &modifiers);
    g_autofree char *label = gtk_accelerator_get_label(key, modifiers);
    return command->mode < 0 ? g_steal_pointer(&label)
                             : g_strdup_printf("%s, %d", label, command->mode + 1);
}

static char *describe_place(const EditorCommand *command) {
    return g_strjoin(" › ", command->menu, command->submenu, NULL);
}

/* A tool is also found by its tooltip, so that "door" finds the tools that make one. */
static bool is_found(const EditorCommand *command, const char *query) {
    const Tool *tool = command->tool;
    const char *tooltip = !tool               ? NULL
                          : command->mode < 0 ? _(tool->tooltip)
                                              : _(tool->modes[command->mode].tooltip);
    g_autofree char *place = describe_place(command);
    g_autofree char *text = g_strjoin(" ", command->label, place, tooltip, NULL);
    g_autofree char *folded = search_fold(text);
    return search_matches(folded, query);
}

static int compare_matches(gconstpointer a, gconstpointer b) {
    const CommandMatch *first = a, *second = b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : second->is_enabled - first->is_enabled;
}

/* The best first, and otherwise in the order of the menus. */
static GArray *list_matches(const CommandSearch *search) {
    g_autofree char *query = g_strstrip(search_fold(gtk_entry_get_text(GTK_ENTRY(search->field))));
    GArray *matches = g_array_new(false, false, sizeof(CommandMatch));
    for (guint i = 0; i < search->commands->len; i++) {
        const EditorCommand *command = &g_array_index(search->commands, EditorCommand, i);
        g_autofree char *label = search_fold(command->label);
        CommandMatch match = {i, *query ? search_rank(label, query) : command->mode >= 0,
                              command_is_enabled(search->editor, command)};
        if (is_found(command, query))
            g_array_append_val(matches, match);
    }
    g_array_sort(matches, compare_matches);
    return matches;
}

static void move_cursor(const CommandSearch *search, int by) {
    int count = gtk_tree_model_iter_n_children(GTK_TREE_MODEL(search->store), NULL);
    g_autoptr(GtkTreePath) old = NULL;
    gtk_tree_view_get_cursor(search->view, &old, NULL);
    int row = (old ? gtk_tree_path_get_indices(old)[0] : 0) + by;
    if (count > 0) {
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices(CLAMP(row, 0, count - 1), -1);
        gtk_tree_view_set_cursor(search->view, path, NULL, false);
    }
}

static void refill(CommandSearch *search) {
    g_autoptr(GArray) matches = list_matches(search);
    gtk_list_store_clear(search->store);
    for (guint i = 0; i < matches->len; i++) {
        CommandMatch match = g_array_index(matches, CommandMatch, i);
        const EditorCommand *command = &g_array_index(search->commands, EditorCommand, match.index);
        g_autofree char *place = describe_place(command), *key = describe_key(command);
        gtk_list_store_insert_with_values(search->store, NULL, -1, COLUMN_INDEX, match.index,
                                          COLUMN_LABEL, command->label, COLUMN_PLACE, place,
                                          COLUMN_KEY, key, COLUMN_ENABLED, match.is_enabled, -1);
    }
    move_cursor(search, 0);
}

static void run_chosen(CommandSearch *search) {
    GtkTreeIter row;
    guint index = 0;
    if (!gtk_tree_selection_get_selected(gtk_tree_view_get_selection(search->view), NULL, &row))
        return;
    gtk_tree_model_get(GTK_TREE_MODEL(search->store), &row, COLUMN_INDEX, &index, -1);
    const EditorCommand *command = &g_array_index(search->commands, EditorCommand, index);
    if (command_is_enabled(search->editor, command)) {
        gtk_widget_hide(search->popover);
        command_activate(search->editor, command);
    }
}

/* The field keeps the keyboard, and works the list. */
static gboolean on_key(const CommandSearch *search, const GdkEventKey *event) {
    guint key = event->keyval;
    int by = (key == GDK_KEY_Down) - (key == GDK_KEY_Up) +
             ROWS_A_PAGE * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));
    if (by != 0)
        move_cursor(search, by);
    return by != 0;
}

static void add_column(GtkTreeView *view, int column) {
    g_autoptr(PangoAttrList) dim = pango_attr_list_new();
    pango_attr_list_insert(dim, pango_attr_foreground_alpha_new(G_MAXUINT16 * 3 / 5));
    GtkCellRenderer *cell = g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "xpad", 10, "ypad", 5, NULL);
    if (column == COLUMN_KEY)
        g_object_set(cell, "xalign", 1.0, "width-chars", 12, NULL);
    else
        g_object_set(cell, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    if (column == COLUMN_PLACE)
        g_object_set(cell, "attributes", dim, "scale", 0.9, NULL);
    GtkTreeViewColumn *added = gtk_tree_view_column_new_with_attributes(
        NULL, cell, "text", column, "sensitive", COLUMN_ENABLED, NULL);
    gtk_tree_view_column_set_expand(added, column != COLUMN_KEY);
    gtk_tree_view_append_column(view, added);
}

static GtkWidget *make_list(CommandSearch *search) {
    search->store = gtk_list_store_new(COLUMN_COUNT, G_TYPE_UINT, G_TYPE_STRING, G_TYPE_STRING,
                                       G_TYPE_STRING, G_TYPE_BOOLEAN);
    search->view = g_object_new(GTK_TYPE_TREE_VIEW, "model", search->store, "headers-visible",
                                false, "can-focus", false, "activate-on-single-click", true, NULL);
    for (int column = COLUMN_LABEL; column <= COLUMN_KEY; column++)
        add_column(search->view, column);
    atk_object_set_name(gtk_widget_get_accessible(GTK_WIDGET(search->view)), _("Commands"));
    g_signal_connect_swapped(search->view, "row-activated", G_CALLBACK(run_chosen), search);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "width-request", LIST_WIDTH, "height-request", LIST_HEIGHT, NULL);
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(search->view));
    return scroller;
}

static void clear(gpointer data) {
    CommandSearch *search = data;
    g_clear_pointer(&search->commands, g_array_unref);
    g_object_unref(search->store);
}

void command_search_set_up(Editor *editor) {
    CommandSearch *search = editor_allocate(editor, sizeof *search, clear);
    search->editor = editor;
    search->popover = gtk_popover_new(editor_widget(editor, "search_commands"));
    search->field = panel_search_new(_("Search commands and tools"));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_container_add(GTK_CONTAINER(box), search->field);
    gtk_container_add(GTK_CONTAINER(box), make_list(search));
    gtk_container_add(GTK_CONTAINER(search->popover), box);
    gtk_style_context_add_class(gtk_widget_get_style_context(search->popover), "command-search");
    gtk_widget_show_all(box);
    /* Not "search-changed", which comes too late for a quick Enter. */
    g_signal_connect_swapped(search->field, "changed", G_CALLBACK(refill), search);
    g_signal_connect_swapped(search->field, "activate", G_CALLBACK(run_chosen), search);
    g_signal_connect_swapped(search->field, "key-press-event", G_CALLBACK(on_key), search);
    g_signal_connect_swapped(search->field, "stop-search", G_CALLBACK(gtk_widget_hide),
                             search->popover);
    g_object_set_data(G_OBJECT(editor->window), "command-search", search);
}

void command_search_show(Editor *editor) {
    CommandSearch *search = g_object_get_data(G_OBJECT(editor->window), "command-search");
    g_clear_pointer(&search->commands, g_array_unref);
    search->commands = command_list_new(editor);
    gtk_entry_set_text(GTK_ENTRY(search->field), "");
    refill(search);
    gtk_widget_show(search->popover);
    gtk_widget_grab_focus(search->field);
}
