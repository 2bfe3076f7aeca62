/* A button that shows a texture, and opens a sheet of textures to choose from. */
#include "editor/ui/inspector/controls.h"
#include "editor/ui/textures/texture_sheet.h"
#include "editor/ui/widgets/panel.h"
#include "editor/ui/widgets/thumbnail.h"

enum { BUTTON_PICTURE_SIZE = 26 };

static GtkWidget *face_new(Editor *editor) {
    GtkWidget *face = g_object_new(GTK_TYPE_BOX, "spacing", 6, "visible", true, NULL);
    GtkWidget *name = panel_label_new(NULL, NULL);
    g_object_set(name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
    gtk_container_add(GTK_CONTAINER(face), thumbnail_new(editor, BUTTON_PICTURE_SIZE));
    gtk_box_pack_start(GTK_BOX(face), name, true, true, 0);
    return face;
}

static void face_show(GtkWidget *face, const SettingValue *value) {
    g_autoptr(GList) parts = gtk_container_get_children(GTK_CONTAINER(face));
    const char *id = value ? value->text : NULL;
    thumbnail_show(parts->data, id);
    label_set_if_new(parts->next->data, id ? id : value ? _("None") : _("Mixed"));
}

static void on_chosen(const char *id, void *view) {
    control_view_enter(view, (SettingValue){.text = id});
}

static void on_clicked(GtkWidget *button, ControlView *view) {
    texture_sheet_pop_up(view->editor, button, NULL, on_chosen, view);
}

static GtkWidget *create(ControlView *view) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", false, NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(button), "texture");
    gtk_container_add(GTK_CONTAINER(button), face_new(view->editor));
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), view);
    return button;
}

static void show(ControlView *view, const SettingValue *value) {
    face_show(gtk_bin_get_child(GTK_BIN(view->widget)), value);
}

const ControlType texture_control = {create, show};
