/* Paints with a texture that is dragged over the plan. The paint is tried while it hovers, so that
 * the plan and the preview show it before it is dropped, and what it would paint is selected. */
#include "editor/tools/paint_target.h"
#include "editor/ui/core/commit.h"
#include "editor/ui/core/parts.h"
#include "editor/ui/textures/texture_grid.h"

typedef struct TextureDrop {
    Editor *editor;
    Item *item; /* that is being tried, or NULL */
    FacePart part;
} TextureDrop;

static void forget_item(gpointer data) {
    g_clear_pointer(&((TextureDrop *)data)->item, g_free);
}

static PaintTarget find_target(Editor *editor, GdkDragContext *context, int x, int y) {
    GdkModifierType modifiers = 0;
    gdk_window_get_device_position(gtk_widget_get_window(GTK_WIDGET(editor->window)),
                                   gdk_drag_context_get_device(context), NULL, NULL, &modifiers);
    Pointer pointer = {
        .at = viewport_to_plan(&editor->viewport, (Vec2){x, y}),
        .pixel_size = 1 / editor->viewport.zoom,
        .shift = modifiers & GDK_SHIFT_MASK,
        .filter = document_filter(editor->document),
    };
    return paint_target_at(document_space(editor->document), &pointer);
}

static gboolean on_motion(GtkWidget *widget, GdkDragContext *context, int x, int y, guint time,
                          TextureDrop *drop) {
    Editor *editor = drop->editor;
    if (gtk_drag_dest_find_target(widget, context, NULL) == GDK_NONE)
        return false;
    PaintTarget target = find_target(editor, context, x, y);
    if (!drop->item || !item_equal(*drop->item, target.item) || drop->part != target.part) {
        g_free(drop->item);
        drop->item = item_copy(target.item);
        drop->part = target.part;
        target.item = *drop->item;
        g_autoptr(Draft) draft = editor_draft(editor);
        paint_target_apply(target, draft, texture_tile_id(gtk_drag_get_source_widget(context)));
        document_try(editor->document, draft, NULL);
        document_select(editor->document, selection_new_of(target.item));
        editor->pointer_hint = paint_target_hint(target);
    }
    gdk_drag_status(context, target.item.kind == ITEM_MAP ? 0 : GDK_ACTION_COPY, time);
    return true;
}

/* GTK sends this before a drop too. */
static void on_leave(TextureDrop *drop) {
    forget_item(drop);
    document_take_back(drop->editor->document);
    drop->editor->pointer_hint = NULL;
    editor_invalidate(drop->editor, DIRTY_POINTER);
}

static gboolean on_drop(GtkWidget *widget, GdkDragContext *context, int x, int y, guint time,
                        TextureDrop *drop) {
    if (!on_motion(widget, context, x, y, time, drop))
        return false;
    document_keep(drop->editor->document, _("Paint"));
    on_leave(drop);
    gtk_drag_finish(context, true, false, time);
    gtk_widget_grab_focus(editor_widget(drop->editor, "plan"));
    return true;
}

void texture_drop_set_up(Editor *editor) {
    TextureDrop *drop = editor_allocate(editor, sizeof *drop, forget_item);
    drop->editor = editor;
    GtkWidget *frame = gtk_widget_get_parent(editor_widget(editor, "plan"));
    GtkTargetEntry target = {(char[]){TEXTURE_DRAG_TARGET}, GTK_TARGET_SAME_APP, 0};
    gtk_drag_dest_set(frame, 0, &target, 1, GDK_ACTION_COPY);
    g_signal_connect(frame, "drag-motion", G_CALLBACK(on_motion), drop);
    g_signal_connect_swapped(frame, "drag-leave", G_CALLBACK(on_leave), drop);
    g_signal_connect(frame, "drag-drop", G_CALLBACK(on_drop), drop);
}
