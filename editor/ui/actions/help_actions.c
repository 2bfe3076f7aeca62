#include "editor/ui/actions/command_search.h"
#include "editor/ui/actions/shortcuts.h"
#include "editor/ui/core/action.h"

static void show_about(Editor *editor) {
    gtk_show_about_dialog(editor->window, "version", ENFILADE_VERSION, "logo-icon-name", EDITOR_ID,
                          "comments", _("Draw rooms, join them with portals, and walk through."),
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

const EditorAction help_actions[] = {
    {"search-commands", command_search_show, {"F3", "<Control>slash"}, .context = ON_NOTHING},
    {"shortcuts", shortcuts_show, .shortcuts = {"F1", "<Control>question"}},
    {.name = "about", .activate = show_about},
    {0},
};
