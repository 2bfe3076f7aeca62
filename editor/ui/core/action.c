#include "editor/ui/core/action.h"

#include "formats/base/display_text.h"

void actions_add_with_target(Editor *editor, const char *name,
                             void (*activate)(Editor *editor, GVariant *target)) {
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, G_VARIANT_TYPE_STRING);
    g_signal_connect_swapped(action, "activate", G_CALLBACK(activate), editor);
    g_action_map_add_action(G_ACTION_MAP(editor->window), G_ACTION(action));
}

void actions_append_item(GMenu *menu, const char *label, const char *action, const char *target) {
    g_autofree char *line = display_line(label, DISPLAY_NAME_LENGTH);
    g_autoptr(GString) text = g_string_new(line);
    g_string_replace(text, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(text->str, NULL);
    g_menu_item_set_action_and_target(item, action, "s", target);
    g_menu_append_item(menu, item);
}
