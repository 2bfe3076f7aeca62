/* File > Export, which lists every format. Its action is "win.export::ENDING". */
#include "editor/ui/actions.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/export_outputs.h"
#include "editor/ui/files.h"
#include "editor/ui/parts.h"
#include "editor/ui/progress.h"
#include "formats/export/export.h"

typedef struct MapExport {
    const Map *map;
    const char *path;
    Outputs *outputs;
    guint faulty;
} MapExport;

static bool write_file(void *data, const Progress *progress, GError **error) {
    MapExport *export = data;
    return export_map(export->map, export->path, export->outputs, progress, &export->faulty, error);
}

static char *choose_path(const Editor *editor, const ExportFormat *format) {
    GtkFileFilter *filter = gtk_file_filter_new();
    g_autofree char *pattern = g_strconcat("*", format->ending, NULL);
    gtk_file_filter_set_name(filter, _(format->name));
    dialog_filter_add_patterns(filter, pattern);
    g_autoptr(GtkFileChooserNative) chooser = files_chooser_new(
        editor, _("Export Map"), GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), filter);
    g_autofree char *stem = files_display_stem(editor);
    return dialog_choose_output(chooser, stem, format->ending);
}

static void report(Editor *editor, const MapExport *export) {
    g_autofree char *name = g_filename_display_basename(export->path);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Exported “%s”."), name);
    if (export->faulty > 0) {
        g_string_append_printf(g_string_append_c(text, ' '),
                               ngettext("%u faulty sector or object was left out.",
                                        "%u faulty sectors and objects were left out.",
                                        export->faulty),
                               export->faulty);
    }
    export_outputs_report(editor, export->outputs, text->str);
}

static void on_export(Editor *editor, GVariant *ending) {
    const ExportFormat *format = export_find_format(g_variant_get_string(ending, NULL), NULL);
    toolbox_reset(editor->toolbox);
    g_autofree char *path = format ? choose_path(editor, format) : NULL;
    if (!path) {
        return;
    }
    g_autoptr(Map) map = map_copy(document_map(editor->document));
    g_autoptr(Outputs) outputs = export_outputs_new(editor, "export");
    MapExport export = {map, path, outputs, 0};
    if (progress_run(editor->window, _("Exporting the map…"), _("The map could not be exported"),
                     write_file, &export)) {
        report(editor, &export);
    }
}

void map_export_set_up(Editor *editor) {
    actions_add_with_target(editor, "export", on_export);
    for (const ExportFormat *const *format = export_formats; *format; format++) {
        g_autofree char *label = g_strconcat(_((*format)->name), "…", NULL);
        actions_append_item(editor_widget(editor, "export_menu"), label, "win.export",
                            (*format)->ending);
    }
}
