/* File > Open Sample. Its action is "win.open-sample::NAME", and it opens a copy with no path. */
#include "editor/ui/core/action.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/files/files.h"
#include "editor/ui/widgets/dialogs.h"
#include "editor/workspace/sample_maps.h"
#include "formats/3dm/read.h"

static void on_open(Editor *editor, GVariant *name) {
    g_autofree char *path = sample_map_path(g_variant_get_string(name, NULL), ".3dm");
    g_autoptr(GError) error = NULL;
    g_autoptr(Map) map = map_load(path, &error);
    if (!map)
        dialog_show_failure(editor->window, _("The sample could not be opened"), error);
    else if (files_may_drop_map(editor))
        document_replace(editor->document, g_steal_pointer(&map), NULL);
}

void samples_set_up(Editor *editor) {
    actions_add_with_target(editor, "open-sample", on_open);
    for (const SampleMap *sample = sample_maps; sample->name; sample++) {
        actions_append_item(editor_widget(editor, "sample_menu"), _(sample->title),
                            "win.open-sample", sample->name);
    }
}
