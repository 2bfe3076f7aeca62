#include "editor/ui/groups/prefab_files.h"

#include "editor/document/prefabs.h"
#include "editor/edit/clipboard/clip.h"
#include "editor/edit/groups/grouping.h"
#include "editor/ui/arrange/arrange.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/widgets/dialogs.h"
#include "formats/3dm/write.h"

enum { MOST_NAME_LETTERS = 60 };

static const char *selected_name(const Editor *editor) {
    Item item = selection_only(document_selection(editor->document));
    const Group *group =
        item.kind == ITEM_GROUP ? map_group(document_map(editor->document), item.id) : NULL;
    return group ? group->name : NULL;
}

static char *typed_name(GtkEntry *entry) {
    return g_strstrip(g_strdup(gtk_entry_get_text(entry)));
}

static void on_name(GtkEntry *entry, GtkWidget *warning) {
    g_autofree char *folder = prefabs_user_folder();
    g_autofree char *name = typed_name(entry);
    g_autofree char *path = prefab_path(folder, name);
    bool is_taken = g_file_test(path, G_FILE_TEST_EXISTS);
    GtkDialog *dialog = GTK_DIALOG(gtk_widget_get_toplevel(warning));
    g_object_set(gtk_dialog_get_widget_for_response(dialog, GTK_RESPONSE_ACCEPT), "sensitive",
                 *name != '\0', "label", is_taken ? _("_Replace") : _("_Save"), NULL);
    gtk_widget_set_opacity(warning, is_taken);
}

/* Returns NULL if it is cancelled. */
static char *ask_name(const Editor *editor) {
    GtkEntry *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 32, "max-length", MOST_NAME_LETTERS,
                     "activates-default", true, "placeholder-text", _("Name"), "text",
                     selected_name(editor) ? selected_name(editor) : "", NULL);
    atk_object_set_name(gtk_widget_get_accessible(GTK_WIDGET(entry)), _("Name"));
    GtkWidget *warning = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "label",
                                      _("There is a prefab of this name already."), NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_container_add(GTK_CONTAINER(box), GTK_WIDGET(entry));
    gtk_container_add(GTK_CONTAINER(box), warning);
    gtk_container_set_border_width(GTK_CONTAINER(box), 18);
    gtk_widget_show_all(box);
    GtkDialog *dialog = dialog_new(editor->window, _("Save as Prefab"), _("_Save"), box);
    g_signal_connect(entry, "changed", G_CALLBACK(on_name), warning);
    on_name(entry, warning);
    char *name = gtk_dialog_run(dialog) == GTK_RESPONSE_ACCEPT ? typed_name(entry) : NULL;
    gtk_widget_destroy(GTK_WIDGET(dialog));
    return name;
}

void prefab_files_save(Editor *editor) {
    g_autoptr(Map) trial = arrange_take_clip(editor);
    g_autofree char *name = trial ? ask_name(editor) : NULL;
    if (!name)
        return;
    g_autofree char *folder = prefabs_user_folder();
    g_autoptr(GError) error = NULL;
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(Selection) made =
        edit_make_prefab(draft, document_selection(editor->document), name, &error);
    g_autoptr(Map) clip = made ? clip_new(draft_map(draft), made, &error) : NULL;
    if (!clip || !prefab_save(clip, folder, name, &error)) {
        toast_show_error(editor, error);
    } else if (editor_commit(editor, draft, _("Make Prefab"), NULL)) {
        document_select(editor->document, g_steal_pointer(&made));
        toast_show(editor, _("Saved in the library. The selection is now a linked copy of it."));
    }
}

static GtkFileChooserNative *chooser_new(const Editor *editor, const char *title,
                                         GtkFileChooserAction action) {
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, editor->window, action, NULL, NULL);
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Prefabs and maps"));
    dialog_filter_add_patterns(filter, "*.3dm");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    return chooser;
}

void prefab_files_export(Editor *editor) {
    g_autoptr(Map) clip = arrange_take_clip(editor);
    if (!clip)
        return;
    g_autoptr(GtkFileChooserNative) chooser =
        chooser_new(editor, _("Share as Prefab File"), GTK_FILE_CHOOSER_ACTION_SAVE);
    g_autofree char *stem = g_strdelimit(
        g_strdup(selected_name(editor) ? selected_name(editor) : _("Prefab")), "/", '-');
    g_autofree char *path = dialog_choose_output(chooser, stem, ".3dm");
    g_autoptr(GError) error = NULL;
    if (path && map_save(clip, path, &error))
        toast_show(editor, _("Saved, with its textures. Add Prefab Files puts it in a library."));
    toast_show_error(editor, error);
}

void prefab_files_import(Editor *editor) {
    g_autoptr(GtkFileChooserNative) chooser =
        chooser_new(editor, _("Add Prefab Files"), GTK_FILE_CHOOSER_ACTION_OPEN);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), true);
    g_auto(GStrv) paths = dialog_choose_paths(chooser);
    g_autofree char *folder = prefabs_user_folder();
    g_autoptr(GError) error = NULL;
    guint count = paths ? prefabs_import((const char *const *)paths, folder, &error) : 0;
    g_autofree char *text = g_strdup_printf(
        ngettext("Added %u prefab to the library.", "Added %u prefabs to the library.", count),
        count);
    if (count > 0)
        toast_show(editor, text);
    if (error)
        dialog_show_failure(editor->window, _("These files were passed over"), error);
}
