#include "editor/ui/textures/texture_grid.h"

#include "editor/ui/widgets/panel.h"
#include "editor/ui/widgets/thumbnail.h"
#include "editor/workspace/search.h"
#include "formats/base/display_text.h"
#include "formats/map/texture.h"

enum { PICTURE_SIZE = 64 };

typedef struct TextureGrid {
    Editor *editor;
    GtkFlowBox *box;
    GHashTable *tiles; /* by id, which it owns */
    char *query;       /* folded */
    bool is_stale;
} TextureGrid;

static TextureGrid *grid_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "grid");
}

static void grid_free(gpointer data) {
    TextureGrid *grid = data;
    g_hash_table_unref(grid->tiles);
    g_free(grid->query);
    g_free(grid);
}

const char *texture_tile_id(GtkWidget *widget) {
    GtkWidget *tile = gtk_widget_get_ancestor(widget, GTK_TYPE_FLOW_BOX_CHILD);
    return g_object_get_data(G_OBJECT(tile), "texture");
}

static GtkWidget *tile_picture(GtkWidget *tile) {
    return g_object_get_data(G_OBJECT(tile), "picture");
}

static void on_drag_begin(GtkWidget *tile, GdkDragContext *context) {
    enum { ICON_SIZE = 40, ICON_GAP = 12 };
    GtkFlowBox *box = GTK_FLOW_BOX(gtk_widget_get_parent(tile));
    gtk_flow_box_select_child(box, GTK_FLOW_BOX_CHILD(tile));
    GtkWidget *icon = thumbnail_new(grid_of(GTK_WIDGET(box))->editor, ICON_SIZE);
    thumbnail_show(icon, texture_tile_id(tile));
    g_object_set_data_full(G_OBJECT(context), "icon", g_object_ref_sink(icon), g_object_unref);
    gtk_drag_set_icon_widget(context, icon, -ICON_GAP, -ICON_GAP);
}

static GtkWidget *tile_new(Editor *editor, char *id) {
    g_autofree char *name = display_line(id, DISPLAY_NAME_LENGTH);
    GtkWidget *tile = gtk_flow_box_child_new();
    GtkWidget *handle = gtk_event_box_new();
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    GtkWidget *picture = thumbnail_new(editor, PICTURE_SIZE);
    gtk_container_add(GTK_CONTAINER(face), picture);
    gtk_container_add(GTK_CONTAINER(face),
                      g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL));
    gtk_event_box_set_visible_window(GTK_EVENT_BOX(handle), false);
    gtk_container_add(GTK_CONTAINER(handle), face);
    gtk_container_add(GTK_CONTAINER(tile), handle);
    g_object_set_data(G_OBJECT(tile), "texture", id);
    g_object_set_data(G_OBJECT(tile), "picture", picture);
    atk_object_set_name(gtk_widget_get_accessible(tile), name);
    /* GTK takes Shift to ask for a move, and would refuse the drop if there were none. */
    GtkTargetEntry target = {(char[]){TEXTURE_DRAG_TARGET}, GTK_TARGET_SAME_APP, 0};
    gtk_drag_source_set(handle, GDK_BUTTON1_MASK, &target, 1, GDK_ACTION_COPY | GDK_ACTION_MOVE);
    g_signal_connect_swapped(handle, "drag-begin", G_CALLBACK(on_drag_begin), tile);
    gtk_widget_show_all(tile);
    return tile;
}

static gboolean drop_if_gone(gpointer id, gpointer tile, gpointer map) {
    bool is_gone = !map_texture(map, id);
    if (is_gone)
        gtk_widget_destroy(tile);
    return is_gone;
}

static void show_texture(TextureGrid *grid, const Texture *texture) {
    GtkWidget *tile = g_hash_table_lookup(grid->tiles, texture->record.id);
    if (!tile) {
        char *id = g_strdup(texture->record.id);
        tile = tile_new(grid->editor, id);
        g_hash_table_insert(grid->tiles, id, tile);
        gtk_container_add(GTK_CONTAINER(grid->box), tile);
    }
    thumbnail_show(tile_picture(tile), texture->record.id);
    int width = 0;
    int height = 0;
    texture_size(texture, &width, &height);
    g_autofree char *name = display_line(texture->record.id, DISPLAY_NAME_LENGTH);
    g_autofree char *tooltip = g_strdup_printf("%s\n%d × %d", name, width, height);
    gtk_widget_set_tooltip_text(gtk_bin_get_child(GTK_BIN(tile)), tooltip);
}

static void catch_up(TextureGrid *grid) {
    if (!grid->is_stale)
        return;
    grid->is_stale = false;
    const Map *map = document_map(grid->editor->document);
    g_hash_table_foreach_remove(grid->tiles, drop_if_gone, (gpointer)map);
    g_autoptr(GPtrArray) textures = map_list(map, TABLE_TEXTURES);
    for (guint i = 0; i < textures->len; i++)
        show_texture(grid, textures->pdata[i]);
}

static int compare_tiles(GtkFlowBoxChild *a, GtkFlowBoxChild *b, G_GNUC_UNUSED gpointer data) {
    return strverscmp(texture_tile_id(GTK_WIDGET(a)), texture_tile_id(GTK_WIDGET(b)));
}

static gboolean is_wanted(GtkFlowBoxChild *tile, gpointer data) {
    g_autofree char *name = search_fold(texture_tile_id(GTK_WIDGET(tile)));
    return search_matches(name, ((TextureGrid *)data)->query);
}

static void on_search(GtkEntry *entry, TextureGrid *grid) {
    g_free(grid->query);
    grid->query = search_fold(gtk_entry_get_text(entry));
    gtk_flow_box_invalidate_filter(grid->box);
}

GtkWidget *texture_grid_new(Editor *editor) {
    TextureGrid *grid = g_new(TextureGrid, 1);
    *grid = (TextureGrid){
        .editor = editor,
        .box = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", true, "valign", GTK_ALIGN_START,
                            "max-children-per-line", 32, "activate-on-single-click", false, NULL),
        .tiles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .query = g_strdup(""),
        .is_stale = true,
    };
    gtk_style_context_add_class(gtk_widget_get_style_context(GTK_WIDGET(grid->box)), "tiles");
    gtk_flow_box_set_sort_func(grid->box, compare_tiles, NULL, NULL);
    gtk_flow_box_set_filter_func(grid->box, is_wanted, grid, NULL);
    GtkWidget *search = panel_search_new(_("Search textures"));
    g_signal_connect(search, "search-changed", G_CALLBACK(on_search), grid);
    GtkScrolledWindow *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "vexpand", true, NULL);
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(grid->box));
    gtk_flow_box_set_vadjustment(grid->box, gtk_scrolled_window_get_vadjustment(scroller));
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_container_add(GTK_CONTAINER(root), search);
    gtk_container_add(GTK_CONTAINER(root), GTK_WIDGET(scroller));
    g_object_set_data_full(G_OBJECT(root), "grid", grid, grid_free);
    g_object_set_data(G_OBJECT(grid->box), "grid", grid);
    g_signal_connect_swapped(root, "map", G_CALLBACK(catch_up), grid);
    gtk_widget_show_all(root);
    return root;
}

void texture_grid_refresh(GtkWidget *grid) {
    grid_of(grid)->is_stale = true;
    if (gtk_widget_get_mapped(grid))
        catch_up(grid_of(grid));
}

GtkFlowBox *texture_grid_box(GtkWidget *grid) {
    return grid_of(grid)->box;
}

const char *texture_grid_chosen(GtkWidget *grid) {
    g_autoptr(GList) tiles = gtk_flow_box_get_selected_children(grid_of(grid)->box);
    const char *id = tiles ? texture_tile_id(tiles->data) : NULL;
    return map_texture(document_map(grid_of(grid)->editor->document), id) ? id : NULL;
}

void texture_grid_choose(GtkWidget *grid, const char *id) {
    TextureGrid *state = grid_of(grid);
    state->is_stale = true;
    catch_up(state);
    gtk_flow_box_select_child(state->box, g_hash_table_lookup(state->tiles, id));
}
