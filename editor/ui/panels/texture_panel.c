/* The texture browser. The commands of the Textures menu work on what is selected here. */
#include "editor/ui/textures/texture_grid.h"
#include "editor/ui/widgets/panel.h"

typedef struct TexturePanel {
    GtkWidget *grid;
    bool has_changed;
} TexturePanel;

static bool touches_textures(const Change *change) {
    for (guint i = 0; i < change->entries->len; i++)
        if (change_entry(change, i)->table == TABLE_TEXTURES)
            return true;
    return change_sets(change, MAP_KEY(palette));
}

static void on_document(DocumentEvent event, const Change *change, void *data) {
    ((TexturePanel *)data)->has_changed |=
        event == DOCUMENT_REPLACED || (event == DOCUMENT_EDITED && touches_textures(change));
}

static void update(G_GNUC_UNUSED Editor *editor, void *data) {
    TexturePanel *panel = data;
    if (panel->has_changed) {
        panel->has_changed = false;
        texture_grid_refresh(panel->grid);
    }
}

static void on_selected(Editor *editor) {
    editor_invalidate(editor, DIRTY_VIEW);
}

static gboolean show_menu(GtkMenu *menu) {
    gtk_menu_popup_at_pointer(menu, NULL);
    return true;
}

static gboolean on_press(GtkFlowBox *box, GdkEventButton *event, GtkMenu *menu) {
    if (!gdk_event_triggers_context_menu((GdkEvent *)event))
        return false;
    GtkWidget *pressed = gtk_get_event_widget((GdkEvent *)event);
    GtkWidget *tile = gtk_widget_get_ancestor(pressed, GTK_TYPE_FLOW_BOX_CHILD);
    if (tile)
        gtk_flow_box_select_child(box, GTK_FLOW_BOX_CHILD(tile));
    return show_menu(menu);
}

/* Once a texture is applied, letters are shortcuts again and no longer search. */
static void return_to_plan_after(GtkWidget *button, gpointer plan) {
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_widget_grab_focus), plan);
}

static GtkWidget *create(Editor *editor) {
    gtk_builder_add_from_resource(editor->builder, EDITOR_RESOURCES "/texture_panel.ui", NULL);
    TexturePanel *panel = editor_allocate(editor, sizeof *panel, NULL);
    *panel = (TexturePanel){.grid = texture_grid_new(editor)};
    gtk_builder_expose_object(editor->builder, "texture_grid", G_OBJECT(panel->grid));
    GtkWidget *root = editor_widget(editor, "texture_panel");
    gtk_container_add(GTK_CONTAINER(root), panel->grid);

    GtkFlowBox *box = texture_grid_box(panel->grid);
    GtkWidget *menu = gtk_menu_new_from_model(editor_widget(editor, "texture_menu"));
    gtk_menu_attach_to_widget(GTK_MENU(menu), GTK_WIDGET(box), NULL);
    g_signal_connect(box, "button-press-event", G_CALLBACK(on_press), menu);
    g_signal_connect_swapped(box, "popup-menu", G_CALLBACK(show_menu), menu);
    g_signal_connect_swapped(box, "selected-children-changed", G_CALLBACK(on_selected), editor);
    gtk_container_foreach(editor_widget(editor, "paint_buttons"), return_to_plan_after,
                          editor_widget(editor, "plan"));
    document_listen(editor->document, on_document, panel);
    editor_watch(editor, DIRTY_FILE, update, panel);
    return root;
}

const SidePanel texture_panel = {N_("Textures"), "upper_dock", create};
