/* The commands as a whole: their keys, their menus, and the window's size with each tool. */
#include "editor/tests/dialogs/support/driver.h"
#include "editor/ui/actions/command_list.h"

/* 2560 by 1440 at 200%, which is smaller than 1366 by 768, less a desktop's panels. */
enum { LAPTOP_WIDTH = 1280 - 24, LAPTOP_HEIGHT = 720 - 72 };

/* Takes the key. */
static void claim(GHashTable *owners, char *key, const char *owner) {
    const char *rival = g_hash_table_lookup(owners, key);
    if (rival) {
        g_test_message("%s is both %s and %s", key, rival, owner);
        g_test_fail();
    }
    g_hash_table_insert(owners, key, g_strdup(owner));
}

static GHashTable *owner_table_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void test_no_key_has_two_commands(void) {
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    GtkApplication *application = gtk_window_get_application(driver->editor->window);
    g_auto(GStrv) actions = gtk_application_list_action_descriptions(application);
    g_autoptr(GHashTable) owners = owner_table_new();
    for (char **action = actions; *action; action++) {
        g_auto(GStrv) keys = gtk_application_get_accels_for_action(application, *action);
        for (char **key = keys; *key; key++)
            claim(owners, g_strdup(*key), *action);
    }
    g_assert_cmpstr(g_hash_table_lookup(owners, "<Primary>s"), ==, "win.save");
}

static void claim_mnemonics(GMenuModel *menu, GHashTable *owners) {
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *label = NULL;
        g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
        const char *mark = label ? strchr(label, '_') : NULL;
        if (mark && mark[1] != '_')
            claim(owners, g_ascii_strdown(mark + 1, 1), label);
        g_autoptr(GMenuModel) section = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SECTION);
        g_autoptr(GMenuModel) submenu = g_menu_model_get_item_link(menu, i, G_MENU_LINK_SUBMENU);
        g_autoptr(GHashTable) inner = owner_table_new();
        if (section || submenu)
            claim_mnemonics(section ? section : submenu, section ? owners : inner);
    }
}

static void test_no_menu_has_a_mnemonic_twice(void) {
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    g_autoptr(GHashTable) owners = owner_table_new();
    claim_mnemonics(editor_widget(driver->editor, "menu"), owners);
    g_assert_cmpstr(g_hash_table_lookup(owners, "f"), ==, "_File");
}

static void test_every_menu_item_has_its_action(void) {
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    g_autoptr(GArray) commands = command_list_new(driver->editor);
    for (guint i = 0; i < commands->len; i++) {
        const EditorCommand *command = &g_array_index(commands, EditorCommand, i);
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;
        g_action_parse_detailed_name(command->action + strlen("win."), &name, &target, NULL);
        if (!g_action_group_has_action(G_ACTION_GROUP(driver->editor->window), name))
            g_test_fail_printf("%s has no action", command->label);
    }
}

static void test_the_window_fits_a_laptop_with_any_tool(void) {
    g_autoptr(DialogDriver) driver = driver_new(fixture_two_rooms());
    g_autoptr(GArray) commands = command_list_new(driver->editor);
    for (guint i = 0; g_array_index(commands, EditorCommand, i).tool; i++) {
        command_activate(driver->editor, &g_array_index(commands, EditorCommand, i));
        g_main_context_iteration(NULL, false);
        GtkRequisition least;
        gtk_widget_get_preferred_size(GTK_WIDGET(driver->editor->window), &least, NULL);

        g_assert_cmpint(least.width, <=, LAPTOP_WIDTH);
        g_assert_cmpint(least.height, <=, LAPTOP_HEIGHT);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/commands/no-key-has-two-commands", test_no_key_has_two_commands);
    g_test_add_func("/commands/no-menu-has-a-mnemonic-twice", test_no_menu_has_a_mnemonic_twice);
    g_test_add_func("/commands/every-menu-item-has-its-action",
                    test_every_menu_item_has_its_action);
    g_test_add_func("/commands/the-window-fits-a-laptop-with-any-tool",
                    test_the_window_fits_a_laptop_with_any_tool);
    return driver_run_tests();
}
