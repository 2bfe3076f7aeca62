/* A button that shows a texture, and opens a sheet of the map's textures to choose from. */
#include "editor/ui/inspector/controls.h"
#include "editor/ui/widgets/panel.h"
#include "editor/ui/widgets/thumbnail.h"
#include "editor/workspace/search.h"
#include "formats/base/display_text.h"

enum { BUTTON_PICTURE_SIZE = 26, SHEET_PICTURE_SIZE = 84 };

static GtkWidget *face_new(Editor *editor, GtkOrientation orientation, int size) {
    GtkWidget *face =
        g_object_new(GTK_TYPE_BOX, "orientation", orientation, "spacing", 6, "visible", true, NULL);
    GtkWidget *name = panel_label_new(NULL, NULL);
    g_object_set(name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "xalign",
                 orientation == GTK_ORIENTATION_VERTICAL ? 0.5 : 0.0, NULL);
    gtk_container_add(GTK_CONTAINER(face), thumbnail_new(editor, size));
    gtk_box_pack_start(GTK_BOX(face), name, true, true, 0);
    return face;
}

static void face_show(GtkWidget *face, const SettingValue *value) {
    g_autoptr(GList) parts = gtk_container_get_children(GTK_CONTAINER(face));
    const char *id = value ? value->text : NULL;
    thumbnail_show(parts->data, id);
    label_set_if_new(parts->next->data, id ? id : value ? _("None") : _("Mixed"));
}

static void on_chosen(ControlView *view, GtkWidget *choice) {
    control_view_enter(view,
                       (SettingValue){.text = g_object_get_data(G_OBJECT(choice), "texture")});
    gtk_widget_hide(gtk_widget_get_ancestor(choice, GTK_TYPE_POPOVER));
}

static void add_choice(ControlView *view, GtkContainer *sheet, const char *id) {
    g_autofree char *name = display_line(id, DISPLAY_NAME_LENGTH);
    GtkWidget *choice =
        g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "tooltip-text", name, "visible", true, NULL);
    GtkWidget *face = face_new(view->editor, GTK_ORIENTATION_VERTICAL, SHEET_PICTURE_SIZE);
    face_show(face, &(SettingValue){.text = id});
    gtk_container_add(GTK_CONTAINER(choice), face);
    g_object_set_data_full(G_OBJECT(choice), "texture", g_strdup(id), g_free);
    g_object_set_data_full(G_OBJECT(choice), "folded", search_fold(id ? id : _("None")), g_free);
    gtk_container_add(sheet, choice);
}

/* Selects what Enter would choose: the name that was typed, or else the first that matches. */
static void on_search(GtkEntry *search, GtkBuilder *builder) {
    GtkFlowBox *sheet = GTK_FLOW_BOX(gtk_builder_get_object(builder, "sheet"));
    g_autofree char *query = search_fold(gtk_entry_get_text(search));
    g_autoptr(GList) choices = gtk_container_get_children(GTK_CONTAINER(sheet));
    GtkFlowBoxChild *best = NULL;
    for (const GList *choice = choices; choice; choice = choice->next) {
        const char *name = g_object_get_data(choice->data, "folded");
        bool matches = search_matches(name, query);
        gtk_widget_set_visible(choice->data, matches);
        if (matches && (!best || g_str_equal(name, query)))
            best = choice->data;
    }
    gtk_flow_box_unselect_all(sheet);
    if (best && *query)
        gtk_flow_box_select_child(sheet, best);
    g_object_set(gtk_builder_get_object(builder, "no_match"), "visible", !best, NULL);
}

static void choose_selected(GtkFlowBox *sheet) {
    g_autoptr(GList) selected = gtk_flow_box_get_selected_children(sheet);
    if (selected)
        g_signal_emit_by_name(sheet, "child-activated", selected->data);
}

static void start_search(GtkBuilder *builder) {
    GtkWidget *search = GTK_WIDGET(gtk_builder_get_object(builder, "search"));
    g_signal_connect_data(search, "changed", G_CALLBACK(on_search), g_object_ref(builder),
                          (GClosureNotify)G_CALLBACK(g_object_unref), 0);
    g_signal_connect_swapped(search, "activate", G_CALLBACK(choose_selected),
                             gtk_builder_get_object(builder, "sheet"));
    /* The sheet keeps its size as the choices thin out, so that the field stays put. */
    GtkWidget *scroller = GTK_WIDGET(gtk_builder_get_object(builder, "scroller"));
    GtkRequisition size;
    gtk_widget_get_preferred_size(scroller, NULL, &size);
    gtk_widget_set_size_request(scroller, size.width, size.height);
    gtk_widget_grab_focus(search);
}

static void on_clicked(GtkWidget *button, ControlView *view) {
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(EDITOR_RESOURCES "/texture_sheet.ui");
    GtkPopover *popover = GTK_POPOVER(gtk_builder_get_object(builder, "popover"));
    GtkContainer *sheet = GTK_CONTAINER(gtk_builder_get_object(builder, "sheet"));
    g_autoptr(GPtrArray) textures = map_list(document_map(view->editor->document), TABLE_TEXTURES);
    for (guint i = 0; i < textures->len; i++)
        add_choice(view, sheet, ((const Record *)textures->pdata[i])->id);
    add_choice(view, sheet, NULL);
    g_signal_connect_swapped(sheet, "child-activated", G_CALLBACK(on_chosen), view);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "import"), "clicked",
                             G_CALLBACK(gtk_widget_hide), popover);
    gtk_popover_set_relative_to(popover, button);
    /* The last sheet goes when the next one comes. */
    g_object_set_data_full(G_OBJECT(button), "sheet", popover, (GDestroyNotify)gtk_widget_destroy);
    gtk_popover_popup(popover);
    start_search(builder);
}

static void on_destroy(GObject *button) {
    g_object_set_data(button, "sheet", NULL);
}

static GtkWidget *create(ControlView *view) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "focus-on-click", false, NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(button), "texture");
    gtk_container_add(GTK_CONTAINER(button),
                      face_new(view->editor, GTK_ORIENTATION_HORIZONTAL, BUTTON_PICTURE_SIZE));
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), view);
    g_signal_connect(button, "destroy", G_CALLBACK(on_destroy), NULL);
    return button;
}

static void show(ControlView *view, const SettingValue *value) {
    face_show(gtk_bin_get_child(GTK_BIN(view->widget)), value);
}

const ControlType texture_control = {create, show};
