#include "editor/ui/signs/picture_drop.h"

#include "editor/tools/pick_3d.h"
#include "editor/tools/sign_tool.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/widgets/dialogs.h"

static bool find_in_widget(Editor *editor, const char *name, Vec2 at, Vec2 *pixel) {
    GtkWidget *widget = editor_widget(editor, name);
    int x = 0;
    int y = 0;
    if (!gtk_widget_get_mapped(widget) ||
        !gtk_widget_translate_coordinates(GTK_WIDGET(editor->window), widget, (int)at.x, (int)at.y,
                                          &x, &y))
        return false;
    *pixel = (Vec2){x, y};
    return x >= 0 && y >= 0 && x < gtk_widget_get_allocated_width(widget) &&
           y < gtk_widget_get_allocated_height(widget);
}

static bool find_spot(Editor *editor, Vec2 at, WallSpot *spot) {
    Pointer pointer = {.filter = document_filter(editor->document)};
    Vec2 pixel;
    if (find_in_widget(editor, "plan", at, &pixel)) {
        pointer.at = viewport_to_plan(&editor->viewport, pixel);
        pointer.pixel_size = 1 / editor->viewport.zoom;
    } else if (find_in_widget(editor, "view3d", at, &pixel)) {
        pointer.view = editor->toolbox->context.view;
        pointer.pixel = pixel;
        pointer_aim(&pointer, NULL);
    } else {
        return false;
    }
    return pick_wall_spot(document_space(editor->document), &pointer, spot);
}

bool picture_drop_hang(Editor *editor, const char *path, Vec2 at) {
    toolbox_reset(editor->toolbox);
    WallSpot spot;
    if (g_file_test(path, G_FILE_TEST_IS_DIR) || !find_spot(editor, at, &spot))
        return false;
    g_autoptr(GError) error = NULL;
    g_autoptr(Draft) draft = editor_draft(editor);
    g_autofree char *id = edit_hang_picture(draft, spot, path, &error);
    if (!id)
        dialog_show_failure(editor->window, _("The picture could not be hung"), error);
    else if (editor_commit(editor, draft, _("Hang Picture"), NULL))
        document_select(editor->document, selection_new_of((Item){ITEM_OBJECT, id, 0}));
    return true;
}
