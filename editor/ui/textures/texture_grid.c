#include "editor/ui/textures/texture_grid.h"

#include "editor/kit/textures/stock.h"
#include "editor/ui/widgets/panel.h"
#include "editor/ui/widgets/thumbnail.h"
#include "editor/workspace/search.h"
#include "editor/workspace/texture_groups.h"
#include "formats/base/display_text.h"
#include "formats/map/texture.h"

enum { PICTURE_SIZE = 64 };

typedef struct TextureGrid {
    Editor *editor;
    TextureGridListener listener;
    GtkEntry *search;
    GtkContainer *list;
    GtkAdjustment *scrolling;
    GtkWidget *no_match;
    GPtrArray *boxes; /* a GtkFlowBox for each group, the map's first */
    char *chosen;
    char *colour; /* the last plain colour that was asked for, which is listed with the map's */
    bool is_stale;
} TextureGrid;

static TextureGrid *grid_of(GtkWidget *widget) {
    return g_object_get_data(G_OBJECT(widget), "grid");
}

static void grid_free(gpointer data) {
    TextureGrid *grid = data;
    g_ptr_array_unref(grid->boxes);
    g_free(grid->chosen);
    g_free(grid->colour);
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

static GtkWidget *tile_new(Editor *editor, const char *id) {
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
    g_object_set_data_full(G_OBJECT(tile), "texture", g_strdup(id), g_free);
    g_object_set_data(G_OBJECT(tile), "picture", picture);
    atk_object_set_name(gtk_widget_get_accessible(tile), name);
    /* GTK takes Shift to ask for a move, and would refuse the drop if there were none. */
    GtkTargetEntry target = {(char[]){TEXTURE_DRAG_TARGET}, GTK_TARGET_SAME_APP, 0};
    gtk_drag_source_set(handle, GDK_BUTTON1_MASK, &target, 1, GDK_ACTION_COPY | GDK_ACTION_MOVE);
    g_signal_connect_swapped(handle, "drag-begin", G_CALLBACK(on_drag_begin), tile);
    gtk_widget_show_all(tile);
    return tile;
}

static void show_texture(const TextureGrid *grid, GtkWidget *tile) {
    const char *id = texture_tile_id(tile);
    thumbnail_show(tile_picture(tile), id);
    const Texture *texture = map_texture(document_map(grid->editor->document), id);
    const StockTexture *stock = stock_find(id);
    int width = stock ? stock->width : 0;
    int height = stock ? stock->height : 0;
    if (texture)
        texture_size(texture, &width, &height);
    g_autofree char *name = display_line(id, DISPLAY_NAME_LENGTH);
    g_autofree char *tooltip = g_strdup_printf("%s\n%d × %d", name, width, height);
    gtk_widget_set_tooltip_text(gtk_bin_get_child(GTK_BIN(tile)), width > 0 ? tooltip : name);
}

/* Tiles that stay are kept, since one may be the source of the drag that made the change. */
static void fill_box(const TextureGrid *grid, GtkFlowBox *box, const GPtrArray *ids) {
    g_autoptr(GHashTable) missing = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < ids->len; i++)
        g_hash_table_add(missing, ids->pdata[i]);
    g_autoptr(GList) tiles = gtk_container_get_children(GTK_CONTAINER(box));
    for (const GList *tile = tiles; tile; tile = tile->next)
        if (!g_hash_table_remove(missing, texture_tile_id(tile->data)))
            gtk_widget_destroy(tile->data);
    for (guint i = 0; i < ids->len; i++) {
        if (g_hash_table_contains(missing, ids->pdata[i]))
            gtk_flow_box_insert(box, tile_new(grid->editor, ids->pdata[i]), (int)i);
        show_texture(grid, GTK_WIDGET(gtk_flow_box_get_child_at_index(box, (int)i)));
    }
}

static void select_tile(GtkWidget *tile) {
    gtk_flow_box_select_child(GTK_FLOW_BOX(gtk_widget_get_parent(tile)), GTK_FLOW_BOX_CHILD(tile));
}

static void notify(const TextureGrid *grid, void (*callback)(void *data)) {
    if (callback)
        callback(grid->listener.data);
}

static void on_selected(GtkFlowBox *box, TextureGrid *grid) {
    g_autoptr(GList) tiles = gtk_flow_box_get_selected_children(box);
    if (!tiles)
        return;
    record_set_text(&grid->chosen, texture_tile_id(tiles->data));
    for (guint i = 0; i < grid->boxes->len; i++)
        if (grid->boxes->pdata[i] != box)
            gtk_flow_box_unselect_all(grid->boxes->pdata[i]);
    notify(grid, grid->listener.chosen);
}

static void on_activated(TextureGrid *grid, GtkWidget *tile) {
    select_tile(tile);
    notify(grid, grid->listener.activated);
}

static gboolean on_menu_key(TextureGrid *grid) {
    notify(grid, grid->listener.wants_menu);
    return true;
}

static gboolean on_press(TextureGrid *grid, GdkEvent *event) {
    if (!gdk_event_triggers_context_menu(event))
        return false;
    GtkWidget *tile = gtk_widget_get_ancestor(gtk_get_event_widget(event), GTK_TYPE_FLOW_BOX_CHILD);
    if (tile)
        select_tile(tile);
    return on_menu_key(grid);
}

/* The arrow keys go on from one family to the next. */
static gboolean on_last_row(GtkWidget *box, GtkDirectionType direction, TextureGrid *grid) {
    guint index = 0;
    g_ptr_array_find(grid->boxes, box, &index);
    int step = direction == GTK_DIR_DOWN ? 1 : direction == GTK_DIR_UP ? -1 : 0;
    for (index += step; step != 0 && index < grid->boxes->len; index += step)
        if (gtk_widget_is_visible(grid->boxes->pdata[index]))
            return gtk_widget_child_focus(grid->boxes->pdata[index], direction);
    return false;
}

static void add_box(TextureGrid *grid, const char *title) {
    GtkWidget *box = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", true, "halign", GTK_ALIGN_START,
                                  "max-children-per-line", 32, "activate-on-single-click",
                                  grid->listener.is_picker, "visible", true, NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(box), "tiles");
    g_object_set_data(G_OBJECT(box), "grid", grid);
    g_signal_connect(box, "selected-children-changed", G_CALLBACK(on_selected), grid);
    g_signal_connect_swapped(box, "child-activated", G_CALLBACK(on_activated), grid);
    g_signal_connect_swapped(box, "button-press-event", G_CALLBACK(on_press), grid);
    g_signal_connect_swapped(box, "popup-menu", G_CALLBACK(on_menu_key), grid);
    g_signal_connect(box, "keynav-failed", G_CALLBACK(on_last_row), grid);
    GtkWidget *heading = panel_label_new(title, "caption");
    g_object_set(heading, "margin-start", 8, "margin-top", 4, NULL);
    g_object_bind_property(box, "visible", heading, "visible", G_BINDING_DEFAULT);
    gtk_container_add(grid->list, heading);
    gtk_container_add(grid->list, box);
    g_ptr_array_add(grid->boxes, box);
}

/* Returns the tile that best answers the search, or NULL. */
static GtkWidget *filter(TextureGrid *grid) {
    g_autofree char *query = search_fold(gtk_entry_get_text(grid->search));
    const Map *map = document_map(grid->editor->document);
    GtkWidget *best = NULL;
    int best_rank = 0;
    for (guint i = 0; i < grid->boxes->len; i++) {
        g_autoptr(GList) tiles = gtk_container_get_children(grid->boxes->pdata[i]);
        bool has_any = false;
        for (const GList *tile = tiles; tile; tile = tile->next) {
            const char *id = texture_tile_id(tile->data);
            bool is_repeat = *query && i > 0 && map_texture(map, id);
            int rank = is_repeat ? 0 : *query ? texture_search_rank(id, query) : 1;
            gtk_widget_set_visible(tile->data, rank > 0);
            has_any |= rank > 0;
            best = rank > best_rank ? tile->data : best;
            best_rank = MAX(rank, best_rank);
        }
        gtk_widget_set_visible(grid->boxes->pdata[i], has_any);
    }
    gtk_widget_set_visible(grid->no_match, !best);
    return *query ? best : NULL;
}

static void catch_up(TextureGrid *grid) {
    if (!grid->is_stale)
        return;
    grid->is_stale = false;
    const Map *map = document_map(grid->editor->document);
    g_autoptr(GArray) groups = texture_groups_new(map);
    if (grid->colour && !map_texture(map, grid->colour))
        g_ptr_array_insert(g_array_index(groups, TextureGroup, 0).ids, 0, g_strdup(grid->colour));
    for (guint i = 0; i < groups->len; i++) {
        const TextureGroup *group = &g_array_index(groups, TextureGroup, i);
        if (i == grid->boxes->len)
            add_box(grid, group->title);
        fill_box(grid, grid->boxes->pdata[i], group->ids);
    }
    filter(grid);
}

static void list_colour(TextureGrid *grid, const char *id) {
    record_set_text(&grid->colour, id);
    grid->is_stale = true;
    catch_up(grid);
}

/* Selects what Enter would choose. */
static void on_search(TextureGrid *grid) {
    g_autofree char *colour = texture_search_colour(gtk_entry_get_text(grid->search));
    if (colour)
        list_colour(grid, colour);
    GtkWidget *best = filter(grid);
    gtk_adjustment_set_value(grid->scrolling, 0);
    if (best)
        select_tile(best);
}

static void on_enter(TextureGrid *grid) {
    GtkWidget *best = filter(grid);
    if (best)
        on_activated(grid, best);
}

static void choose(TextureGrid *grid, const char *id) {
    g_autofree char *wanted = g_strdup(id);
    Colour colour = 0;
    list_colour(grid, stock_colour_parse(wanted, &colour) ? wanted : NULL);
    for (guint i = 0; i < grid->boxes->len; i++) {
        g_autoptr(GList) tiles = gtk_container_get_children(grid->boxes->pdata[i]);
        for (const GList *tile = tiles; tile; tile = tile->next) {
            if (g_strcmp0(texture_tile_id(tile->data), wanted) == 0) {
                select_tile(tile->data);
                return;
            }
        }
    }
}

static void on_colour(TextureGrid *grid, GtkColorChooser *button) {
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(button, &rgba);
    g_autofree char *id = stock_colour_name(colour_from_channels(
        (int)lround(rgba.red * 255), (int)lround(rgba.green * 255), (int)lround(rgba.blue * 255)));
    gtk_entry_set_text(grid->search, "");
    gtk_adjustment_set_value(grid->scrolling, 0);
    choose(grid, id);
    if (grid->listener.is_picker)
        notify(grid, grid->listener.activated);
}

static GtkWidget *colour_row_new(TextureGrid *grid) {
    GtkWidget *button = g_object_new(
        GTK_TYPE_COLOR_BUTTON, "title", _("Plain Colour"), "rgba", &(GdkRGBA){0.8, 0.55, 0.4, 1},
        "tooltip-text", _("Choose a plain colour, or search for one as #rrggbb"), NULL);
    atk_object_set_name(gtk_widget_get_accessible(button), _("Plain colour"));
    g_signal_connect_swapped(button, "color-set", G_CALLBACK(on_colour), grid);
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "margin-start", 8, "margin-end", 6, NULL);
    gtk_box_pack_start(GTK_BOX(row), panel_label_new(_("Plain colour"), "caption"), true, true, 0);
    gtk_container_add(GTK_CONTAINER(row), button);
    return row;
}

/* Boxes report their emptying as they go. */
static void on_destroy(TextureGrid *grid) {
    g_ptr_array_set_size(grid->boxes, 0);
}

GtkWidget *texture_grid_new(Editor *editor, TextureGridListener listener) {
    GtkScrolledWindow *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                               GTK_POLICY_NEVER, "vexpand", true, NULL);
    TextureGrid *grid = g_new(TextureGrid, 1);
    *grid = (TextureGrid){
        .editor = editor,
        .listener = listener,
        .search = GTK_ENTRY(panel_search_new(_("Search textures"))),
        .list = GTK_CONTAINER(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2)),
        .scrolling = gtk_scrolled_window_get_vadjustment(scroller),
        .no_match =
            g_object_new(GTK_TYPE_LABEL, "label", _("No texture matches"), "margin", 24, NULL),
        .boxes = g_ptr_array_new(),
        .is_stale = true,
    };
    g_signal_connect_swapped(grid->search, "changed", G_CALLBACK(on_search), grid);
    g_signal_connect_swapped(grid->search, "activate", G_CALLBACK(on_enter), grid);
    gtk_container_add(grid->list, colour_row_new(grid));
    gtk_container_add(grid->list, grid->no_match);
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(grid->list));
    gtk_container_set_focus_vadjustment(grid->list, grid->scrolling);
    GtkWidget *root = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_container_add(GTK_CONTAINER(root), GTK_WIDGET(grid->search));
    gtk_container_add(GTK_CONTAINER(root), GTK_WIDGET(scroller));
    g_object_set_data_full(G_OBJECT(root), "grid", grid, grid_free);
    g_signal_connect_swapped(root, "map", G_CALLBACK(catch_up), grid);
    g_signal_connect_swapped(root, "destroy", G_CALLBACK(on_destroy), grid);
    gtk_widget_show_all(root);
    return root;
}

void texture_grid_refresh(GtkWidget *grid) {
    grid_of(grid)->is_stale = true;
    if (gtk_widget_get_mapped(grid))
        catch_up(grid_of(grid));
}

const char *texture_grid_chosen(GtkWidget *grid) {
    const char *id = grid_of(grid)->chosen;
    return map_texture(document_map(grid_of(grid)->editor->document), id) || stock_has(id) ? id
                                                                                           : NULL;
}

void texture_grid_choose(GtkWidget *grid, const char *id) {
    choose(grid_of(grid), id);
}
