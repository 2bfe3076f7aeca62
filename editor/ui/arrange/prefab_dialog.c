/* Saves the selection as a prefab, and browses those that are saved. */
#include "editor/document/prefabs.h"
#include "editor/edit/clipboard/clip.h"
#include "editor/plan/plan.h"
#include "editor/ui/arrange/arrange.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/views/plan_view.h"
#include "formats/3dm/read.h"

/* A thumbnail is a plan that is drawn larger and reduced, so that its icons do not swamp it. */
enum { THUMBNAIL_WIDTH = 136, THUMBNAIL_HEIGHT = 104, OVERSIZE = 2 };

static void *part(GtkBuilder *builder, const char *name) {
    return gtk_builder_get_object(builder, name);
}

static GtkBuilder *build_dialog(const Editor *editor, char *name) {
    GtkBuilder *builder = gtk_builder_new();
    gtk_builder_add_objects_from_resource(builder, EDITOR_RESOURCES "/prefabs.ui",
                                          (char *[]){name, NULL}, NULL);
    gtk_window_set_transient_for(part(builder, name), editor->window);
    return builder;
}

static char *typed_name(GtkBuilder *builder) {
    return g_strstrip(g_strdup(gtk_entry_get_text(part(builder, "name"))));
}

static void on_name(GtkBuilder *builder) {
    g_autofree char *folder = prefabs_user_folder();
    g_autofree char *name = typed_name(builder);
    g_autofree char *path = prefab_path(folder, name);
    bool is_taken = g_file_test(path, G_FILE_TEST_EXISTS);
    g_object_set(part(builder, "save"), "sensitive", *name != '\0', "label",
                 is_taken ? _("_Replace") : _("_Save"), NULL);
    gtk_widget_set_opacity(part(builder, "taken"), is_taken);
}

void prefab_dialog_save(Editor *editor) {
    g_autoptr(Map) clip = arrange_take_clip(editor);
    if (!clip)
        return;
    g_autoptr(GtkBuilder) builder = build_dialog(editor, (char[]){"saver"});
    g_signal_connect_swapped(part(builder, "name"), "changed", G_CALLBACK(on_name), builder);
    on_name(builder);
    if (gtk_dialog_run(part(builder, "saver")) == GTK_RESPONSE_OK) {
        g_autofree char *folder = prefabs_user_folder();
        g_autofree char *name = typed_name(builder);
        g_autoptr(GError) error = NULL;
        toast_show(editor, prefab_save(clip, folder, name, &error)
                               ? _("Saved. Ctrl+B places prefabs, in this map or any other.")
                               : error->message);
    }
    gtk_widget_destroy(part(builder, "saver"));
}

typedef struct Browser {
    Editor *editor;
    GtkBuilder *builder;
    GPtrArray *paths, *images; /* in the order of the tiles */
    guint drawn_count, idle;
    const char *chosen;
} Browser;

static cairo_surface_t *draw_thumbnail(const Browser *browser, Map *prefab) {
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(browser->editor->window));
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, THUMBNAIL_WIDTH * scale, THUMBNAIL_HEIGHT * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    g_autoptr(Document) document = document_new(prefab, NULL);
    PlanScene scene = {.document = document,
                       .viewport.size = {THUMBNAIL_WIDTH * OVERSIZE, THUMBNAIL_HEIGHT * OVERSIZE},
                       .is_dark = plan_view_is_dark(browser->editor),
                       .shows_textures = true,
                       .hides_problems = true};
    viewport_frame(&scene.viewport, clip_bounds(prefab), 4);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, 1.0 / OVERSIZE, 1.0 / OVERSIZE);
    plan_draw(cairo, &scene);
    cairo_destroy(cairo);
    return surface;
}

/* One at a time, so that a large library opens at once. */
static gboolean draw_next_thumbnail(gpointer data) {
    Browser *browser = data;
    if (browser->drawn_count == browser->paths->len) {
        browser->idle = 0;
        return G_SOURCE_REMOVE;
    }
    GtkImage *image = browser->images->pdata[browser->drawn_count];
    g_autoptr(GError) error = NULL;
    Map *prefab = map_load(browser->paths->pdata[browser->drawn_count++], &error);
    if (prefab) {
        cairo_surface_t *surface = draw_thumbnail(browser, prefab);
        gtk_image_set_from_surface(image, surface);
        cairo_surface_destroy(surface);
    } else {
        gtk_image_set_from_icon_name(image, "dialog-error-symbolic", GTK_ICON_SIZE_DIALOG);
        gtk_widget_set_tooltip_text(GTK_WIDGET(image), error->message);
    }
    return G_SOURCE_CONTINUE;
}

static void add_tile(Browser *browser, const char *path) {
    g_autofree char *name = prefab_name(path);
    GtkWidget *image = g_object_new(GTK_TYPE_IMAGE, "width-request", THUMBNAIL_WIDTH,
                                    "height-request", THUMBNAIL_HEIGHT, NULL);
    GtkWidget *tile = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   4, "tooltip-text", name, NULL);
    gtk_container_add(GTK_CONTAINER(tile), image);
    gtk_container_add(GTK_CONTAINER(tile),
                      g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 16, NULL));
    gtk_widget_show_all(tile);
    gtk_container_add(part(browser->builder, "tiles"), tile);
    g_ptr_array_add(browser->images, image);
}

static gboolean matches_search(GtkFlowBoxChild *tile, gpointer data) {
    const Browser *browser = data;
    g_autofree char *name = prefab_name(browser->paths->pdata[gtk_flow_box_child_get_index(tile)]);
    return g_str_match_string(gtk_entry_get_text(part(browser->builder, "search")), name, true);
}

static void on_tile(Browser *browser, GtkFlowBoxChild *tile) {
    browser->chosen = browser->paths->pdata[gtk_flow_box_child_get_index(tile)];
    gtk_dialog_response(part(browser->builder, "browser"), GTK_RESPONSE_OK);
}

static void choose_first_match(Browser *browser) {
    for (guint i = 0; i < browser->paths->len && !browser->chosen; i++) {
        GtkFlowBoxChild *tile =
            gtk_flow_box_get_child_at_index(part(browser->builder, "tiles"), (int)i);
        if (matches_search(tile, browser))
            on_tile(browser, tile);
    }
}

static void wire_browser(Browser *browser) {
    GtkFlowBox *tiles = part(browser->builder, "tiles");
    GtkWidget *search = part(browser->builder, "search");
    gtk_flow_box_set_filter_func(tiles, matches_search, browser, NULL);
    g_signal_connect_swapped(tiles, "child-activated", G_CALLBACK(on_tile), browser);
    g_signal_connect_swapped(search, "changed", G_CALLBACK(gtk_flow_box_invalidate_filter), tiles);
    g_signal_connect_swapped(search, "activate", G_CALLBACK(choose_first_match), browser);
    g_signal_connect_swapped(search, "stop-search", G_CALLBACK(gtk_window_close),
                             part(browser->builder, "browser"));
    gtk_widget_set_visible(part(browser->builder, "empty"), browser->paths->len == 0);
    browser->idle = g_idle_add(draw_next_thumbnail, browser);
}

void prefab_dialog_browse(Editor *editor) {
    g_autofree char *folder = prefabs_user_folder();
    g_autoptr(GtkBuilder) builder = build_dialog(editor, (char[]){"browser"});
    g_autoptr(GPtrArray) paths = prefabs_list(folder);
    g_autoptr(GPtrArray) images = g_ptr_array_new();
    Browser browser = {editor, builder, paths, .images = images};
    for (guint i = 0; i < paths->len; i++)
        add_tile(&browser, paths->pdata[i]);
    g_autofree char *shown_folder = g_filename_display_name(folder);
    gtk_label_set_text(part(builder, "folder"), shown_folder);
    wire_browser(&browser);
    gtk_dialog_run(part(builder, "browser"));
    g_clear_handle_id(&browser.idle, g_source_remove);
    gtk_widget_destroy(part(builder, "browser"));
    g_autoptr(GError) error = NULL;
    Map *prefab = browser.chosen ? map_load(browser.chosen, &error) : NULL;
    toast_show_error(editor, error);
    if (prefab)
        arrange_begin_placing(editor, prefab, _("Place Prefab"));
}
