/* File > Open Recent. Its action is "win.open-recent::URI". */
#include "editor/ui/core/action.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/files/files.h"
#include "editor/workspace/preferences.h"

static void on_open(Editor *editor, GVariant *uri) {
    g_autofree char *path = g_filename_from_uri(g_variant_get_string(uri, NULL), NULL, NULL);
    if (path)
        files_open_path(editor, path);
}

static void fill_menu(const Editor *editor) {
    GMenu *menu = editor_widget(editor, "recent_menu");
    g_menu_remove_all(menu);
    g_auto(GStrv) paths = preferences_get_paths(PATHS_RECENT_MAPS);
    for (int i = 0; paths[i]; i++) {
        g_autofree char *uri = g_filename_to_uri(paths[i], NULL, NULL);
        g_autofree char *name = g_filename_display_name(paths[i]);
        actions_append_item(menu, name, "win.open-recent", uri);
    }
    if (!paths[0]) {
        /* With no such action, the item is dimmed. */
        g_menu_append(menu, _("No recent maps"), "win.nothing");
    }
}

static void note_map(const Editor *editor) {
    const char *path = document_path(editor->document);
    if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
        preferences_note_map(path);
    fill_menu(editor);
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *editor) {
    if (event == DOCUMENT_REPLACED || event == DOCUMENT_SAVED)
        note_map(editor);
}

void recent_set_up(Editor *editor) {
    actions_add_with_target(editor, "open-recent", on_open);
    document_listen(editor->document, on_document, editor);
    note_map(editor);
}
