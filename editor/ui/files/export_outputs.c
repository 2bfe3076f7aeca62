#include "editor/ui/files/export_outputs.h"

#include "editor/ui/core/toast.h"

Outputs *export_outputs_new(const Editor *editor, const char *command) {
    const char *path = document_path(editor->document);
    Outputs *outputs = path ? outputs_new_copying(command, path) : outputs_new(NULL);
    outputs_add_input(outputs, document_tracing(editor->document)->path);
    return outputs;
}

void export_outputs_report(Editor *editor, const Outputs *outputs, const char *text) {
    g_autoptr(GString) whole = g_string_new(text);
    const GPtrArray *backups = outputs_backups(outputs);
    if (backups->len > 0) {
        g_autofree char *name = g_filename_display_basename(backups->pdata[0]);
        g_string_append(whole, text ? " " : "");
        if (backups->len == 1) {
            g_string_append_printf(whole, _("The file that was replaced is kept as “%s”."), name);
        } else {
            g_string_append_printf(whole, _("%u replaced files are kept, with names such as “%s”."),
                                   backups->len, name);
        }
    }
    if (whole->len > 0)
        toast_show(editor, whole->str);
}
