#include "editor/ui/textures/texture_export.h"

#include "editor/ui/files/export_outputs.h"
#include "editor/ui/files/files.h"
#include "editor/ui/widgets/dialogs.h"
#include "editor/ui/widgets/progress.h"
#include "formats/convert/extract.h"
#include "formats/convert/original.h"

void texture_export_one(Editor *editor, const char *id) {
    g_autoptr(Texture) texture = record_ref(map_texture(document_map(editor->document), id));
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("PNG images"));
    dialog_filter_add_patterns(filter, "*.png");
    g_autoptr(GtkFileChooserNative) chooser = files_chooser_new(
        editor, _("Export Texture"), GTK_FILE_CHOOSER_ACTION_SAVE, _("_Export"), filter);
    g_autofree char *path = dialog_choose_output(chooser, id, ".png");
    g_autoptr(GBytes) file = texture_file_from_base64(texture->png);
    g_autoptr(GError) error = NULL;
    g_autoptr(Outputs) outputs = export_outputs_new(editor, "extract");
    if (path && !outputs_write(outputs, path, file, &error))
        dialog_show_failure(editor->window, _("The texture could not be exported"), error);
    export_outputs_report(editor, outputs, NULL);
}

typedef struct TextureExport {
    const Map *map;
    const char *folder;
    Outputs *outputs;
    bool prefers_sources;
} TextureExport;

static bool extract(void *data, const Progress *progress, GError **error) {
    const TextureExport *export = data;
    g_autoptr(GPtrArray) paths =
        extract_textures(export->map, (const char *[]){NULL}, export->prefers_sources,
                         export->folder, export->outputs, progress, error);
    return paths;
}

void texture_export_all(Editor *editor) {
    g_autoptr(GtkFileChooserNative) native =
        gtk_file_chooser_native_new(_("Export All Textures"), editor->window,
                                    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, _("_Export"), NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    GtkWidget *sources = gtk_check_button_new_with_mnemonic(_("_Original files, where kept"));
    gtk_file_chooser_set_extra_widget(chooser, sources);
    g_auto(GStrv) paths = dialog_choose_paths(native);
    if (!paths)
        return;
    g_autoptr(Map) map = map_copy(document_map(editor->document));
    g_autoptr(Outputs) outputs = export_outputs_new(editor, "extract");
    TextureExport export = {map, paths[0], outputs,
                            gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(sources))};
    if (progress_run(editor->window, _("Exporting textures…"),
                     _("The textures could not be exported"), extract, &export)) {
        guint count = map_count(map, TABLE_TEXTURES);
        g_autofree char *text =
            g_strdup_printf(ngettext("Exported %u texture and the palette.",
                                     "Exported %u textures and the palette.", count),
                            count);
        export_outputs_report(editor, outputs, text);
    } else {
        export_outputs_report(editor, outputs, NULL);
    }
}
