#include "editor/document/prefabs.h"
#include "editor/kit/thumbnail/studio.h"
#include "editor/library/piece_tool.h"
#include "editor/ui/arrange/arrange.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/library/library.h"
#include "editor/ui/views/plan_view.h"
#include "editor/ui/widgets/engine_picture.h"
#include "editor/workspace/search.h"
#include "formats/base/display_text.h"

enum { PICTURE_SIZE = 84, ICON_GAP = 16 };

/* The 3D view hands such a drag to the tool by itself. */
#define DRAG_TARGET                                                                                \
    ((GtkTargetEntry){(char[]){"application/x-enfilade-tool"}, GTK_TARGET_SAME_APP, 0})

typedef struct LibraryTile {
    Editor *editor;
    const Piece *piece; /* or else `path` is a prefab's */
    char *path;
    char *name, *words; /* folded */
    GtkWidget *picture;
} LibraryTile;

static LibraryTile *tile_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "library-tile");
}

static void tile_free(gpointer data) {
    LibraryTile *tile = data;
    g_free(tile->path);
    g_free(tile->name);
    g_free(tile->words);
    g_free(tile);
}

bool library_tile_matches(GtkWidget *tile, const char *query) {
    return search_matches(tile_of(tile)->words, query);
}

bool library_tile_is_named(GtkWidget *tile, const char *query) {
    return search_matches(tile_of(tile)->name, query);
}

void library_tile_take_up(GtkWidget *widget) {
    const LibraryTile *tile = tile_of(widget);
    Editor *editor = tile->editor;
    g_autoptr(GError) error = NULL;
    Map *prefab = tile->piece ? piece_make(tile->piece) : prefab_load(tile->path, &error);
    toast_show_error(editor, error);
    if (!prefab) {
        toolbox_reset(editor->toolbox);
    } else if (tile->piece || piece_tool_can_mount(prefab)) {
        piece_tool_begin(editor->toolbox, prefab, tile->piece);
        gtk_widget_grab_focus(editor_widget(editor, "plan"));
        editor_invalidate(editor, DIRTY_TOOL);
    } else {
        arrange_begin_placing(editor, prefab, _("Place Prefab"));
    }
}

static void on_drag_begin(GtkWidget *widget, GdkDragContext *context) {
    library_tile_take_up(widget);
    cairo_surface_t *surface = engine_picture_surface(tile_of(widget)->picture);
    if (surface) {
        g_autoptr(GdkPixbuf) whole =
            gdk_pixbuf_get_from_surface(surface, 0, 0, cairo_image_surface_get_width(surface),
                                        cairo_image_surface_get_height(surface));
        g_autoptr(GdkPixbuf) icon =
            gdk_pixbuf_scale_simple(whole, PICTURE_SIZE / 2, PICTURE_SIZE / 2, GDK_INTERP_BILINEAR);
        gtk_drag_set_icon_pixbuf(context, icon, -ICON_GAP, -ICON_GAP);
    }
}

static gboolean on_drag_failed(GtkWidget *widget) {
    Editor *editor = tile_of(widget)->editor;
    toolbox_reset(editor->toolbox);
    editor_invalidate(editor, DIRTY_POINTER);
    return true;
}

static GtkWidget *tile_new(LibraryTile tile, const char *name, const char *words) {
    GtkWidget *widget = gtk_flow_box_child_new();
    GtkWidget *handle = g_object_new(GTK_TYPE_EVENT_BOX, "visible-window", false, NULL);
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    g_autofree char *label = display_line(name, DISPLAY_NAME_LENGTH);
    gtk_container_add(GTK_CONTAINER(face), tile.picture);
    gtk_container_add(GTK_CONTAINER(face),
                      g_object_new(GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, NULL));
    gtk_container_add(GTK_CONTAINER(handle), face);
    gtk_container_add(GTK_CONTAINER(widget), handle);
    gtk_widget_set_tooltip_text(handle, label);
    atk_object_set_name(gtk_widget_get_accessible(widget), label);
    tile.name = search_fold(name);
    tile.words = search_fold(words);
    g_object_set_data_full(G_OBJECT(widget), "library-tile", g_memdup2(&tile, sizeof tile),
                           tile_free);
    /* GTK takes Shift to ask for a move, and would refuse the drop if there were none. */
    gtk_drag_source_set(handle, GDK_BUTTON1_MASK, &DRAG_TARGET, 1,
                        GDK_ACTION_COPY | GDK_ACTION_MOVE);
    g_signal_connect_swapped(handle, "drag-begin", G_CALLBACK(on_drag_begin), widget);
    g_signal_connect_swapped(handle, "drag-failed", G_CALLBACK(on_drag_failed), widget);
    gtk_widget_show_all(widget);
    return widget;
}

static Image *draw_piece(const void *piece, int width, int height, G_GNUC_UNUSED GError **error) {
    return studio_draw_piece(piece, width, height);
}

GtkWidget *library_tile_new_for_piece(Editor *editor, const Piece *piece,
                                      const Category *category) {
    g_autofree char *words =
        g_strjoin(" ", _(piece->name), _(piece->words), _(category->name), NULL);
    GtkWidget *picture =
        engine_picture_new(editor, PICTURE_SIZE, PICTURE_SIZE, draw_piece, (void *)piece, NULL);
    return tile_new((LibraryTile){editor, piece, .picture = picture}, _(piece->name), words);
}

static Image *draw_prefab(const void *path, int width, int height, GError **error) {
    g_autoptr(Map) prefab = prefab_load(path, error);
    return prefab ? studio_draw_prefab(prefab, width, height) : NULL;
}

GtkWidget *library_tile_new_for_prefab(Editor *editor, const char *path) {
    g_autofree char *name = prefab_name(path);
    GtkWidget *picture =
        engine_picture_new(editor, PICTURE_SIZE, PICTURE_SIZE, draw_prefab, g_strdup(path), g_free);
    return tile_new((LibraryTile){editor, .path = g_strdup(path), .picture = picture}, name, name);
}

/* Hands a drag to the tool that its tile took up. Returns false if it is not a tile's. */
static bool send_drag(Editor *editor, GtkWidget *view, GdkDragContext *context, Vec2 pixel,
                      void (*send)(Toolbox *, Pointer, GError **)) {

    if (gtk_drag_dest_find_target(view, context, NULL) == GDK_NONE ||
        !toolbox_is_busy(editor->toolbox))
        return false;
    GdkModifierType modifiers = 0;
    gdk_window_get_device_position(gtk_widget_get_window(view),
                                   gdk_drag_context_get_device(context), NULL, NULL, &modifiers);
    g_autoptr(GError) error = NULL;
    send(editor->toolbox, pointer_in_viewport(&editor->viewport, pixel, modifiers), &error);
    toast_show_error(editor, error);
    editor_invalidate(editor, DIRTY_POINTER);
    return true;
}

static gboolean on_drag_motion(GtkWidget *view, GdkDragContext *context, int x, int y, guint time,
                               Editor *editor) {
    bool is_taken = send_drag(editor, view, context, (Vec2){x, y}, toolbox_motion);
    if (is_taken)
        gdk_drag_status(context, GDK_ACTION_COPY, time);
    return is_taken;
}

static void on_drag_leave(Editor *editor) {
    toolbox_leave(editor->toolbox);
    editor_invalidate(editor, DIRTY_POINTER);
}

static gboolean on_drag_drop(GtkWidget *view, GdkDragContext *context, int x, int y, guint time,
                             Editor *editor) {
    bool is_taken = send_drag(editor, view, context, (Vec2){x, y}, toolbox_press);
    if (is_taken)
        gtk_drag_finish(context, true, false, time);
    return is_taken;
}

void library_accept_drops(Editor *editor) {
    GtkWidget *view = editor_widget(editor, "plan");
    gtk_drag_dest_set(view, 0, &DRAG_TARGET, 1, GDK_ACTION_COPY);
    g_signal_connect(view, "drag-motion", G_CALLBACK(on_drag_motion), editor);
    g_signal_connect_swapped(view, "drag-leave", G_CALLBACK(on_drag_leave), editor);
    g_signal_connect(view, "drag-drop", G_CALLBACK(on_drag_drop), editor);
}
