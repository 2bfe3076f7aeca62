#include "editor/ui/textures/paint_by_name.h"

#include "editor/edit/textures/paint.h"
#include "editor/tools/surface_commands.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/textures/texture_grid.h"
#include "editor/ui/widgets/panel.h"

enum { SHEET_WIDTH = 360, SHEET_HEIGHT = 320 };

typedef struct NameSheet {
    Editor *editor;
    GtkWidget *popover, *grid;
    PointedSurface pointed;
} NameSheet;

static void sheet_free(gpointer data) {
    pointed_surface_clear(&((NameSheet *)data)->pointed);
    g_free(data);
}

static void on_activated(void *data) {
    NameSheet *sheet = data;
    Editor *editor = sheet->editor;
    g_auto(Surface) fresh =
        surface_new_painted(document_map(editor->document), texture_grid_chosen(sheet->grid));
    gtk_widget_hide(sheet->popover);
    gtk_widget_grab_focus(gtk_popover_get_relative_to(GTK_POPOVER(sheet->popover)));
    tool_take_brush(&editor->toolbox->context, surface_duplicate(&fresh));
    g_autoptr(GError) error = NULL;
    surfaces_paint(editor->document, &sheet->pointed, &fresh, FLOOD_FACE, &error);
    toast_show_error(editor, error);
    editor_invalidate(editor, DIRTY_POINTER);
}

void paint_by_name(Editor *editor, PointedSurface pointed) {
    const Pointer *pointer = toolbox_pointer_3d(editor->toolbox);
    GtkWidget *plan = editor_widget(editor, "plan");
    GtkWidget *view =
        pointer || !gtk_widget_get_mapped(plan) ? editor_widget(editor, "view3d") : plan;
    Vec2 pixel = pointer ? pointer->pixel
                         : (Vec2){gtk_widget_get_allocated_width(view) / 2.0,
                                  gtk_widget_get_allocated_height(view) / 2.0};
    /* The last sheet goes when the next one comes. */
    GtkWidget *last = g_object_get_data(G_OBJECT(editor->window), "name-sheet");
    if (last)
        gtk_widget_destroy(last);
    NameSheet *sheet = g_new(NameSheet, 1);
    *sheet = (NameSheet){editor, .pointed = pointed};
    sheet->popover =
        g_object_new(GTK_TYPE_POPOVER, "position", GTK_POS_RIGHT, "relative-to", view,
                     "pointing-to", &(GdkRectangle){(int)pixel.x, (int)pixel.y, 1, 1}, NULL);
    sheet->grid = texture_grid_new(
        editor, (TextureGridListener){.activated = on_activated, .data = sheet, .is_picker = true});
    gtk_widget_set_size_request(sheet->grid, SHEET_WIDTH, SHEET_HEIGHT);
    gtk_container_add(GTK_CONTAINER(sheet->popover), sheet->grid);
    g_object_set_data_full(G_OBJECT(sheet->popover), "sheet", sheet, sheet_free);
    g_object_set_data(G_OBJECT(editor->window), "name-sheet", sheet->popover);
    gtk_popover_popup(GTK_POPOVER(sheet->popover));
    gtk_widget_grab_focus(GTK_WIDGET(panel_find_search(sheet->grid)));
}
