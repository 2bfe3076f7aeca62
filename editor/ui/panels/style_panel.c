/* Pictures of the room styles. A click dresses the selected rooms. */
#include "editor/ui/panels/style_panel.h"
#include "editor/edit/styles/style.h"
#include "editor/kit/thumbnail/thumbnail.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/widgets/dialogs.h"
#include "editor/ui/widgets/engine_picture.h"
#include "editor/ui/widgets/panel.h"
#include "editor/workspace/style_library.h"

enum { PICTURE_WIDTH = 136, PICTURE_HEIGHT = 96 };

typedef struct StylePanel {
    Editor *editor;
    GtkFlowBox *box;
    GtkLabel *complaints;
    GArray *styles; /* NULL until the panel is first shown */
} StylePanel;

static void clear(gpointer data) {
    StylePanel *panel = data;
    g_clear_pointer(&panel->styles, g_array_unref);
}

static Image *draw_style(const void *style, int width, int height, G_GNUC_UNUSED GError **error) {
    return thumbnail_draw(style, (Lens){width, height, 84, 4});
}

static GtkWidget *tile_new(Editor *editor, const NamedStyle *named) {
    GtkWidget *tile = gtk_flow_box_child_new();
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *picture = engine_picture_new(editor, PICTURE_WIDTH, PICTURE_HEIGHT, draw_style,
                                            map_copy(named->style), (GDestroyNotify)map_free);
    GtkWidget *name = panel_label_new(named->title, NULL);
    g_object_set(name, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "xalign", 0.5, NULL);
    gtk_container_add(GTK_CONTAINER(face), picture);
    gtk_container_add(GTK_CONTAINER(face), name);
    gtk_container_add(GTK_CONTAINER(tile), face);
    atk_object_set_name(gtk_widget_get_accessible(tile), gtk_label_get_text(GTK_LABEL(name)));
    gtk_widget_show_all(tile);
    return tile;
}

static void load(StylePanel *panel) {
    clear(panel);
    gtk_container_foreach(GTK_CONTAINER(panel->box), (GtkCallback)G_CALLBACK(gtk_widget_destroy),
                          NULL);
    g_autofree char *folder = style_library_user_folder();
    g_autoptr(GString) complaints = g_string_new(NULL);
    panel->styles = style_library_load(folder, complaints);
    for (guint i = 0; i < panel->styles->len; i++)
        gtk_container_add(GTK_CONTAINER(panel->box),
                          tile_new(panel->editor, &g_array_index(panel->styles, NamedStyle, i)));
    g_autofree char *text = g_strdup_printf(_("Passed over:\n%s"), complaints->str);
    label_set_if_new(panel->complaints, text);
    gtk_widget_set_visible(GTK_WIDGET(panel->complaints), complaints->len > 0);
}

static void on_map(StylePanel *panel) {
    if (!panel->styles)
        load(panel);
}

static void on_chosen(StylePanel *panel, GtkFlowBoxChild *tile) {
    Editor *editor = panel->editor;
    const Map *style =
        g_array_index(panel->styles, NamedStyle, gtk_flow_box_child_get_index(tile)).style;
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autoptr(GError) error = NULL;
    if (edit_apply_style(draft, document_selection(editor->document), style, &error))
        editor_commit(editor, draft, _("Apply Style"), NULL);
    toast_show_error(editor, error);
    gtk_widget_grab_focus(editor_widget(editor, "plan"));
}

static const Sector *selected_sector(const Editor *editor) {
    const Map *map = document_map(editor->document);
    const Selection *items = document_selection(editor->document);
    if (selection_count(items) == 0)
        return NULL;
    g_autoptr(GPtrArray) sectors = item_list_sectors(selection_item(items, 0), map);
    const Sector *sector =
        sectors->len > 0 ? sectors->pdata[0] : item_sector(selection_item(items, 0), map);
    return sector && sector->shape.outline.count > 0 ? sector : NULL;
}

bool style_panel_can_save(const Editor *editor) {
    return selected_sector(editor);
}

static void on_title_changed(GtkEntry *entry, GtkDialog *dialog) {
    g_autofree char *folder = style_library_user_folder();
    g_autofree char *title = g_strstrip(g_strdup(gtk_entry_get_text(entry)));
    gtk_dialog_set_response_sensitive(dialog, GTK_RESPONSE_ACCEPT, *title);
    gtk_button_set_label(
        GTK_BUTTON(gtk_dialog_get_widget_for_response(dialog, GTK_RESPONSE_ACCEPT)),
        style_library_has(folder, title) ? _("_Replace") : _("_Save"));
    /* Enter alone must not overwrite a style. */
    gtk_entry_set_activates_default(entry, !style_library_has(folder, title));
}

static char *ask_title(Editor *editor) {
    GtkEntry *entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name"), "width-chars", 32,
                                   "margin", 18, "visible", true, NULL);
    atk_object_set_name(gtk_widget_get_accessible(GTK_WIDGET(entry)), _("Name"));
    GtkDialog *dialog =
        dialog_new(editor->window, _("Save Room as Style"), _("_Save"), GTK_WIDGET(entry));
    g_signal_connect(entry, "changed", G_CALLBACK(on_title_changed), dialog);
    on_title_changed(entry, dialog);
    char *title = gtk_dialog_run(dialog) == GTK_RESPONSE_ACCEPT
                      ? g_strstrip(g_strdup(gtk_entry_get_text(entry)))
                      : NULL;
    gtk_widget_destroy(GTK_WIDGET(dialog));
    return title;
}

void style_panel_save(Editor *editor) {
    toolbox_reset(editor->toolbox);
    const Sector *sector = selected_sector(editor);
    g_autoptr(Map) style =
        sector ? style_new_from_room(document_map(editor->document), sector) : NULL;
    g_autofree char *title = style ? ask_title(editor) : NULL;
    if (!title || !*title)
        return;
    g_autofree char *folder = style_library_user_folder();
    g_autoptr(GError) error = NULL;
    if (!style_library_save(style, folder, title, &error)) {
        dialog_show_failure(editor->window, _("The style could not be saved"), error);
        return;
    }
    load(g_object_get_data(editor_widget(editor, "style_panel"), "panel"));
    toast_show(editor, _("Saved, at the end of the styles."));
}

static GtkWidget *create(Editor *editor) {
    StylePanel *panel = editor_allocate(editor, sizeof *panel, clear);
    panel->editor = editor;
    panel->box = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", true, "valign", GTK_ALIGN_START,
                              "margin-top", 4, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(GTK_WIDGET(panel->box)), "tiles");
    GtkScrolledWindow *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "vexpand", true, NULL);
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(panel->box));
    gtk_flow_box_set_vadjustment(panel->box, gtk_scrolled_window_get_vadjustment(scroller));
    panel->complaints = GTK_LABEL(panel_label_new(NULL, "caption"));
    g_object_set(panel->complaints, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                 "max-width-chars", 1, "margin", 8, "selectable", true, NULL);
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_container_add(GTK_CONTAINER(root), GTK_WIDGET(scroller));
    gtk_container_add(GTK_CONTAINER(root), GTK_WIDGET(panel->complaints));
    gtk_container_add(GTK_CONTAINER(root),
                      g_object_new(GTK_TYPE_BUTTON, "label", _("Save This Room’s Style…"),
                                   "action-name", "win.save-style", "focus-on-click", false,
                                   "margin", 6, NULL));
    gtk_widget_show_all(root);
    g_object_set_data(G_OBJECT(root), "panel", panel);
    gtk_builder_expose_object(editor->builder, "style_panel", G_OBJECT(root));
    g_signal_connect_swapped(root, "map", G_CALLBACK(on_map), panel);
    g_signal_connect_swapped(panel->box, "child-activated", G_CALLBACK(on_chosen), panel);
    return root;
}

const SidePanel style_panel = {N_("Styles"), "upper_dock", create};
