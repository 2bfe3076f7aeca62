#include "editor/ui/actions/shortcuts.h"

enum { MOST_LINES = 10 }; /* in a column, on a screen 768 pixels high */

typedef struct Sheet {
    GtkApplication *application;
    GtkContainer *section;
    const char *group_title;
    GtkContainer *group; /* NULL until it has something to show */
    int line_count;      /* of the group */
    GHashTable *listed;  /* the names of actions */
} Sheet;

static void begin_group(Sheet *sheet, const char *title) {
    sheet->group_title = title;
    sheet->group = NULL;
}

/* With no `keys`, `gesture` says what to do with the mouse. */
static void add_line(Sheet *sheet, const char *title, const char *keys, const char *gesture) {
    if (!sheet->group || ++sheet->line_count == MOST_LINES) {
        sheet->line_count = 0;
        sheet->group = g_object_new(GTK_TYPE_SHORTCUTS_GROUP, "title", sheet->group_title,
                                    "visible", true, NULL);
        gtk_container_add(sheet->section, GTK_WIDGET(sheet->group));
    }
    gtk_container_add(sheet->group,
                      g_object_new(GTK_TYPE_SHORTCUTS_SHORTCUT, "title", title, "accelerator", keys,
                                   "subtitle", gesture, "visible", true, NULL));
}

static void add_action(Sheet *sheet, const char *title, const char *action) {
    g_auto(GStrv) keys = gtk_application_get_accels_for_action(sheet->application, action);
    if (keys[0] && g_hash_table_add(sheet->listed, g_strdup(action)))
        add_line(sheet, title, keys[0], NULL);
}

static char *plain_label(GMenuModel *menu, int index) {
    g_autofree char *label = NULL;
    g_menu_model_get_item_attribute(menu, index, G_MENU_ATTRIBUTE_LABEL, "s", &label);
    GString *text = g_string_new(label);
    g_string_replace(text, "_", "", 0);
    g_string_replace(text, "…", "", 0);
    return g_string_free(text, false);
}

static void add_item(Sheet *sheet, GMenuModel *menu, int index) {
    g_autofree char *action = NULL;
    if (g_menu_model_get_item_attribute(menu, index, G_MENU_ATTRIBUTE_ACTION, "s", &action)) {
        g_autofree char *label = plain_label(menu, index);
        add_action(sheet, label, action);
    }
    g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, index);
    while (g_menu_link_iter_next(links)) {
        g_autoptr(GMenuModel) inner = g_menu_link_iter_get_value(links);
        for (int i = 0; i < g_menu_model_get_n_items(inner); i++)
            add_item(sheet, inner, i);
    }
}

static void add_tools(Sheet *sheet) {
    begin_group(sheet, _("Tools"));
    for (const Tool *const *tool = toolbox_tools(); *tool; tool++)
        add_line(sheet, _((*tool)->label), (*tool)->shortcut, NULL);
    begin_group(sheet, _("On the Plan"));
    add_line(sheet, _("Choose the tool’s mode"), "1...9", NULL);
    add_line(sheet, _("Finish"), "Return", NULL);
    add_line(sheet, _("Take a point back"), "BackSpace", NULL);
    add_line(sheet, _("Cancel, or deselect"), "Escape", NULL);
    add_line(sheet, _("Zoom"), NULL, _("Turn the wheel"));
    add_line(sheet, _("Pan"), NULL, _("Drag with the middle button"));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Commands that are in no menu go by their names: "nudge-left" is "Nudge left". */
static void add_other_actions(Sheet *sheet, GActionGroup *window) {
    begin_group(sheet, _("Other"));
    g_auto(GStrv) names = g_action_group_list_actions(window);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (int i = 0; names[i]; i++) {
        g_autofree char *action = g_strconcat("win.", names[i], NULL);
        names[i][0] = g_ascii_toupper(names[i][0]);
        add_action(sheet, g_strdelimit(names[i], "-", ' '), action);
    }
}

void shortcuts_show(Editor *editor) {
    g_autoptr(GHashTable) listed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Sheet sheet = {
        .application = gtk_window_get_application(editor->window),
        .section = g_object_new(GTK_TYPE_SHORTCUTS_SECTION, "section-name", "shortcuts",
                                "max-height", MOST_LINES + 1, "visible", true, NULL),
        .listed = listed,
    };
    add_tools(&sheet);
    GMenuModel *menus = editor_widget(editor, "menu");
    for (int i = 0; i < g_menu_model_get_n_items(menus); i++) {
        g_autofree char *title = plain_label(menus, i);
        begin_group(&sheet, title);
        add_item(&sheet, menus, i);
    }
    add_other_actions(&sheet, G_ACTION_GROUP(editor->window));
    GtkWidget *window =
        g_object_new(GTK_TYPE_SHORTCUTS_WINDOW, "title", _("Shortcuts"), "transient-for",
                     editor->window, "destroy-with-parent", true, "modal", true, NULL);
    gtk_container_add(GTK_CONTAINER(window), GTK_WIDGET(sheet.section));
    gtk_widget_show_all(window);
}
