#include "editor/ui/textures/texture_sheet.h"

#include "editor/ui/textures/texture_grid.h"
#include "editor/ui/widgets/panel.h"

enum { SHEET_WIDTH = 400, SHEET_HEIGHT = 420 };

typedef struct TextureSheet {
    GtkWidget *popover, *grid;
    void (*chosen)(const char *id, void *data);
    void *data;
} TextureSheet;

static void sheet_free(gpointer data) {
    TextureSheet *sheet = data;
    gtk_widget_destroy(sheet->popover);
    g_object_unref(sheet->popover);
    g_free(sheet);
}

static void enter(const TextureSheet *sheet, const char *id) {
    g_autofree char *kept = g_strdup(id);
    gtk_widget_hide(sheet->popover);
    sheet->chosen(kept, sheet->data);
}

static void on_activated(void *sheet) {
    enter(sheet, texture_grid_chosen(((TextureSheet *)sheet)->grid));
}

static void on_none(TextureSheet *sheet) {
    enter(sheet, NULL);
}

static GtkWidget *buttons_new(TextureSheet *sheet) {
    GtkWidget *none = gtk_button_new_with_mnemonic(_("_No Texture"));
    g_signal_connect_swapped(none, "clicked", G_CALLBACK(on_none), sheet);
    GtkWidget *import = gtk_button_new_with_mnemonic(_("_Import Images…"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(import), "win.import-images");
    g_signal_connect_swapped(import, "clicked", G_CALLBACK(gtk_widget_hide), sheet->popover);
    GtkWidget *row =
        g_object_new(GTK_TYPE_BOX, "homogeneous", true, "spacing", 6, "margin", 6, NULL);
    gtk_container_add(GTK_CONTAINER(row), none);
    gtk_container_add(GTK_CONTAINER(row), import);
    gtk_widget_show_all(row);
    return row;
}

static void drop_sheet(GObject *beside) {
    g_object_set_data(beside, "sheet", NULL);
}

void texture_sheet_pop_up(Editor *editor, GtkWidget *beside, const GdkRectangle *area,
                          void (*chosen)(const char *id, void *data), void *data) {
    TextureSheet *sheet = g_new(TextureSheet, 1);
    TextureGridListener listener = {.activated = on_activated, .data = sheet, .is_picker = true};
    *sheet = (TextureSheet){g_object_ref(gtk_popover_new(beside)),
                            texture_grid_new(editor, listener), chosen, data};
    gtk_popover_set_position(GTK_POPOVER(sheet->popover), GTK_POS_LEFT);
    if (area)
        gtk_popover_set_pointing_to(GTK_POPOVER(sheet->popover), area);
    gtk_widget_set_size_request(sheet->grid, SHEET_WIDTH, SHEET_HEIGHT);
    gtk_container_add(GTK_CONTAINER(sheet->grid), buttons_new(sheet));
    gtk_container_add(GTK_CONTAINER(sheet->popover), sheet->grid);
    if (!g_object_get_data(G_OBJECT(beside), "sheet"))
        g_signal_connect(beside, "destroy", G_CALLBACK(drop_sheet), NULL);
    g_object_set_data_full(G_OBJECT(beside), "sheet", sheet, sheet_free);
    gtk_popover_popup(GTK_POPOVER(sheet->popover));
    gtk_widget_grab_focus(GTK_WIDGET(panel_find_search(sheet->grid)));
}
