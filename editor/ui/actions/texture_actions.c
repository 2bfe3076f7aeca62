#include "editor/edit/textures/paint.h"
#include "editor/edit/textures/textures.h"
#include "editor/ui/core/action.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/files/files.h"
#include "editor/ui/panels/style_panel.h"
#include "editor/ui/textures/texture_export.h"
#include "editor/ui/textures/texture_grid.h"
#include "editor/ui/textures/texture_review.h"
#include "editor/ui/widgets/dialogs.h"
#include "editor/ui/widgets/panel.h"
#include "formats/check/texture_use.h"

static const char *chosen_id(const Editor *editor) {
    return texture_grid_chosen(editor_widget(editor, "texture_grid"));
}

static bool has_chosen(const Editor *editor) {
    return map_texture(document_map(editor->document), chosen_id(editor));
}

static bool has_textures(const Editor *editor) {
    return map_count(document_map(editor->document), TABLE_TEXTURES) > 0;
}

static void import_from(Editor *editor, const char *title, GtkFileChooserAction action) {
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, _("Images"));
    dialog_filter_add_patterns(filter, "*.png *.jpg *.jpeg *.bmp *.tga *.pcx *.gif *.webp");
    gtk_file_filter_add_mime_type(filter, "inode/directory");
    g_autoptr(GtkFileChooserNative) chooser =
        files_chooser_new(editor, title, action, _("_Import"), filter);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), true);
    g_auto(GStrv) paths = dialog_choose_paths(chooser);
    if (paths)
        texture_review_run(editor, (const char *const *)paths);
}

static void import_images(Editor *editor) {
    import_from(editor, _("Choose Images"), GTK_FILE_CHOOSER_ACTION_OPEN);
}

static void import_folder(Editor *editor) {
    import_from(editor, _("Choose a Folder of Images"), GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
}

static void rebuild_palette(Editor *editor) {
    texture_review_run(editor, (const char *[]){NULL});
}

static bool can_paint(const Editor *editor) {
    return chosen_id(editor) && selection_count(document_selection(editor->document)) > 0;
}

static void paint(Editor *editor, FacePart part) {
    g_autoptr(Draft) draft = editor_draft(editor);
    edit_paint(draft, document_selection(editor->document), part, chosen_id(editor));
    editor_commit(editor, draft, _("Paint"), NULL);
}

static void paint_walls(Editor *editor) {
    paint(editor, FACE_WALL);
}

static void paint_floor(Editor *editor) {
    paint(editor, FACE_FLOOR);
}

static void paint_ceiling(Editor *editor) {
    paint(editor, FACE_CEILING);
}

static void select_users(Editor *editor) {
    toolbox_reset(editor->toolbox);
    Selection *users =
        selection_of_texture_users(document_map(editor->document), chosen_id(editor));
    if (selection_count(users) == 0)
        toast_show(editor, _("No surface uses this texture."));
    document_select(editor->document, users);
}

static bool try_name(Editor *editor, const char *id, const char *typed, GtkLabel *failure) {
    g_autofree char *name = g_strstrip(g_strdup(typed));
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(GError) error = NULL;
    if (!edit_rename_texture(draft, id, name, &error) ||
        !document_commit(editor->document, draft, _("Rename Texture"), NULL, &error)) {
        label_set_if_new(failure, error->message);
        return false;
    }
    texture_grid_choose(editor_widget(editor, "texture_grid"), name);
    return true;
}

static void rename_texture(Editor *editor) {
    g_autofree char *id = g_strdup(chosen_id(editor));
    GtkEntry *entry = g_object_new(GTK_TYPE_ENTRY, "text", id, "activates-default", true,
                                   "width-chars", 40, NULL);
    atk_object_set_name(gtk_widget_get_accessible(GTK_WIDGET(entry)), _("Name"));
    GtkWidget *note = panel_label_new(_("Every surface that uses it will follow."), "caption");
    GtkWidget *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 8, "margin", 18, NULL);
    gtk_container_add(GTK_CONTAINER(content), GTK_WIDGET(entry));
    gtk_container_add(GTK_CONTAINER(content), note);
    gtk_widget_show_all(content);
    GtkDialog *dialog = dialog_new(editor->window, _("Rename Texture"), _("_Rename"), content);
    while (gtk_dialog_run(dialog) == GTK_RESPONSE_ACCEPT &&
           !try_name(editor, id, gtk_entry_get_text(entry), GTK_LABEL(note)))
        gtk_widget_grab_focus(GTK_WIDGET(entry));
    gtk_widget_destroy(GTK_WIDGET(dialog));
}

static void allow_accepting(void *dialog) {
    gtk_dialog_set_response_sensitive(*(GtkDialog **)dialog, GTK_RESPONSE_ACCEPT, true);
}

static void accept_choice(void *dialog) {
    gtk_dialog_response(*(GtkDialog **)dialog, GTK_RESPONSE_ACCEPT);
}

static void replace_texture(Editor *editor) {
    g_autofree char *id = g_strdup(chosen_id(editor));
    g_autofree char *title = g_strdup_printf(_("Replace “%s” With"), id);
    GtkDialog *dialog = NULL;
    GtkWidget *grid = texture_grid_new(
        editor, (TextureGridListener){allow_accepting, accept_choice, .data = &dialog});
    dialog = dialog_new(editor->window, title, _("_Replace"), grid);
    gtk_window_set_default_size(GTK_WINDOW(dialog), 600, 460);
    gtk_dialog_set_response_sensitive(dialog, GTK_RESPONSE_ACCEPT, false);
    if (gtk_dialog_run(dialog) == GTK_RESPONSE_ACCEPT && texture_grid_chosen(grid)) {
        g_autoptr(Draft) draft = editor_draft(editor);
        texture_replace(draft, id, texture_grid_chosen(grid));
        editor_commit(editor, draft, _("Replace Texture"), NULL);
    }
    gtk_widget_destroy(GTK_WIDGET(dialog));
}

static void remove_texture(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    edit_remove_texture(draft, chosen_id(editor));
    editor_commit(editor, draft, _("Remove Texture"), NULL);
}

static void remove_unused(Editor *editor) {
    g_autoptr(Draft) draft = editor_draft(editor);
    guint count = edit_remove_unused_textures(draft);
    g_autofree char *text = g_strdup_printf(
        ngettext("Removed %u unused texture.", "Removed %u unused textures.", count), count);
    if (editor_commit(editor, draft, _("Remove Unused Textures"), NULL))
        toast_show(editor, count > 0 ? text : _("Every texture is in use."));
}

static void export_chosen(Editor *editor) {
    texture_export_one(editor, chosen_id(editor));
}

static void browse(Editor *editor) {
    panel_present(editor_widget(editor, "texture_panel"));
    gtk_widget_child_focus(editor_widget(editor, "texture_grid"), GTK_DIR_TAB_FORWARD);
}

static void browse_styles(Editor *editor) {
    panel_present(editor_widget(editor, "style_panel"));
    gtk_widget_child_focus(editor_widget(editor, "style_panel"), GTK_DIR_TAB_FORWARD);
}

const EditorAction texture_actions[] = {
    {"browse-styles", browse_styles, .shortcuts = {"<Shift>F8"}},
    {"save-style", style_panel_save, .is_enabled = style_panel_can_save},
    {"browse-textures", browse, .shortcuts = {"F8"}},
    {"import-images", import_images, .shortcuts = {"<Control>i"}},
    {.name = "import-folder", .activate = import_folder},
    {"rebuild-palette", rebuild_palette, .is_enabled = has_textures},
    {"paint-walls", paint_walls, .is_enabled = can_paint},
    {"paint-floor", paint_floor, .is_enabled = can_paint},
    {"paint-ceiling", paint_ceiling, .is_enabled = can_paint},
    {"select-texture-users", select_users, .is_enabled = has_chosen},
    {"rename-texture", rename_texture, .is_enabled = has_chosen},
    {"replace-texture", replace_texture, .is_enabled = has_chosen},
    {"remove-texture", remove_texture, .is_enabled = has_chosen},
    {"export-texture", export_chosen, .is_enabled = has_chosen},
    {"remove-unused-textures", remove_unused, .is_enabled = has_textures},
    {"export-textures", texture_export_all, .is_enabled = has_textures},
    {0},
};
