#include "editor/ui/actions/command_list.h"

#include "editor/ui/actions/action_table.h"

typedef struct CommandListing {
    GtkApplication *application;
    GArray *commands;
    GHashTable *listed; /* their actions */
    const char *menu;
} CommandListing;

static const char WINDOW_PREFIX[] = "win.";

static void command_clear(gpointer data) {
    EditorCommand *command = data;
    g_free(command->label);
    g_free(command->menu);
    g_free(command->submenu);
    g_free(command->action);
    g_free(command->shortcut);
}

static EditorCommand *add(CommandListing *listing, const char *label, const char *submenu,
                          const char *action) {
    g_auto(GStrv) keys = gtk_application_get_accels_for_action(listing->application, action);
    EditorCommand command = {
        g_strdup(label),   g_strdup(listing->menu),
        g_strdup(submenu), g_strdup(action),
        g_strdup(keys[0]), action_table_find(action + strlen(WINDOW_PREFIX)),
        .mode = -1,
    };
    g_hash_table_add(listing->listed, command.action);
    g_array_append_val(listing->commands, command);
    return &g_array_index(listing->commands, EditorCommand, listing->commands->len - 1);
}

static void add_tools(CommandListing *listing) {
    listing->menu = _("Tools");
    for (const Tool *const *tool = toolbox_tools(); *tool; tool++) {
        g_autofree char *action = g_strconcat("win.tool::", (*tool)->name, NULL);
        add(listing, _((*tool)->label), NULL, action)->tool = *tool;
        for (int mode = 0; mode < (*tool)->mode_count; mode++) {
            EditorCommand *command =
                add(listing, _((*tool)->modes[mode].label), _((*tool)->label), action);
            command->tool = *tool;
            command->mode = mode;
        }
    }
}

/* NULL for a section. Two underscores stand for one. */
static char *plain_label(GMenuModel *menu, int index) {
    g_autofree char *label = NULL;
    if (!g_menu_model_get_item_attribute(menu, index, G_MENU_ATTRIBUTE_LABEL, "s", &label))
        return NULL;
    GString *text = g_string_new(NULL);
    for (const char *each = label; *each; each++) {
        each += each[0] == '_' && each[1];
        g_string_append_c(text, *each);
    }
    return g_string_free(text, false);
}

static void add_items(CommandListing *listing, GMenuModel *menu, const char *submenu) {
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *label = plain_label(menu, i);
        g_autofree char *name = NULL;
        if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &name)) {
            g_autoptr(GVariant) target =
                g_menu_model_get_item_attribute_value(menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
            g_autofree char *action = g_action_print_detailed_name(name, target);
            if (!g_hash_table_contains(listing->listed, action))
                add(listing, label, submenu, action);
        }
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        while (g_menu_link_iter_next(links)) {
            g_autoptr(GMenuModel) inner = g_menu_link_iter_get_value(links);
            add_items(listing, inner, label ? label : submenu);
        }
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Commands that are in no menu go by their names: "paint-walls" is "Paint Walls". */
static void add_other_actions(CommandListing *listing, GActionGroup *window) {
    listing->menu = _("Other");
    g_auto(GStrv) names = g_action_group_list_actions(window);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (char **name = names; *name; name++) {
        g_autofree char *action = g_strconcat(WINDOW_PREFIX, *name, NULL);
        if (!action_table_find(*name) || g_hash_table_contains(listing->listed, action))
            continue;
        for (char *letter = g_strdelimit(*name, "-", ' '); *letter; letter++)
            if (letter == *name || letter[-1] == ' ')
                *letter = g_ascii_toupper(*letter);
        add(listing, *name, NULL, action);
    }
}

GArray *command_list_new(const Editor *editor) {
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    CommandListing listing = {gtk_window_get_application(editor->window),
                              g_array_new(false, false, sizeof(EditorCommand)), listed, NULL};
    g_array_set_clear_func(listing.commands, command_clear);
    add_tools(&listing);
    GMenuModel *menus = editor_widget(editor, "menu");
    for (int i = 0; i < g_menu_model_get_n_items(menus); i++) {
        g_autofree char *title = plain_label(menus, i);
        g_autoptr(GMenuModel) menu = g_menu_model_get_item_link(menus, i, G_MENU_LINK_SUBMENU);
        listing.menu = title;
        add_items(&listing, menu, NULL);
    }
    add_other_actions(&listing, G_ACTION_GROUP(editor->window));
    return listing.commands;
}

bool command_is_enabled(const Editor *editor, const EditorCommand *command) {
    return !command->entry || !command->entry->is_enabled || command->entry->is_enabled(editor);
}

void command_activate(Editor *editor, const EditorCommand *command) {
    GActionGroup *window = G_ACTION_GROUP(editor->window);
    int mode = command->mode;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(command->action + strlen(WINDOW_PREFIX), &name, &target, NULL);
    g_action_group_activate_action(window, name, target);
    if (mode >= 0)
        g_action_group_activate_action(window, "mode", g_variant_new_int32(mode));
}
