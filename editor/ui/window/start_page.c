#include "editor/ui/window/start_page.h"

#include "editor/ui/widgets/panel.h"
#include "editor/workspace/preferences.h"
#include "editor/workspace/sample_maps.h"

enum { PICTURE_WIDTH = 256, PICTURE_HEIGHT = 144, SAMPLE_COLUMNS = 3, MOST_RECENT_SHOWN = 7 };

/* A flat button with a title over a caption. */
static GtkWidget *card_new(GtkWidget *picture, const char *title, const char *caption,
                           const char *action, const char *target) {
    GtkWidget *card = g_object_new(GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, NULL);
    gtk_style_context_add_class(gtk_widget_get_style_context(card), "card");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s", target);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(card), action);
    atk_object_set_name(gtk_widget_get_accessible(card), title);
    GtkContainer *face = GTK_CONTAINER(gtk_box_new(GTK_ORIENTATION_VERTICAL, 2));
    if (picture)
        gtk_container_add(face, picture);
    GtkWidget *labels[] = {panel_label_new(title, "strong"), panel_label_new(caption, "caption")};
    for (gsize i = 0; i < G_N_ELEMENTS(labels); i++) {
        g_object_set(labels[i], "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
        gtk_container_add(face, labels[i]);
    }
    gtk_container_add(GTK_CONTAINER(card), GTK_WIDGET(face));
    gtk_widget_show_all(card);
    return card;
}

static void add_samples(GtkGrid *grid) {
    for (int i = 0; sample_maps[i].name; i++) {
        const SampleMap *sample = &sample_maps[i];
        g_autofree char *path = sample_map_path(sample->name, ".png");
        GtkWidget *picture =
            g_object_new(GTK_TYPE_IMAGE, "file", path, "width-request", PICTURE_WIDTH,
                         "height-request", PICTURE_HEIGHT, "margin-bottom", 6, NULL);
        GtkWidget *card = card_new(picture, _(sample->title), _(sample->description),
                                   "win.open-sample", sample->name);
        gtk_grid_attach(grid, card, i % SAMPLE_COLUMNS, i / SAMPLE_COLUMNS, 1, 1);
    }
}

static void add_recent_maps(const Editor *editor) {
    g_auto(GStrv) paths = preferences_get_paths(PATHS_RECENT_MAPS);
    for (int i = 0; i < MOST_RECENT_SHOWN && paths[i]; i++) {
        g_autofree char *uri = g_filename_to_uri(paths[i], NULL, NULL);
        g_autofree char *name = g_filename_display_basename(paths[i]);
        g_autofree char *folder = g_path_get_dirname(paths[i]);
        g_autofree char *place = g_filename_display_name(folder);
        gtk_container_add(editor_widget(editor, "start_recent"),
                          card_new(NULL, name, place, "win.open-recent", uri));
    }
    gtk_widget_set_visible(editor_widget(editor, "start_no_recent"), !paths[0]);
}

static void on_document(DocumentEvent event, G_GNUC_UNUSED const Change *change, void *data) {
    GtkWidget *page = editor_widget(data, "start_page");
    if (event != DOCUMENT_CHECKED && event != DOCUMENT_SELECTED && gtk_widget_get_visible(page)) {
        gtk_widget_hide(page);
        gtk_widget_set_sensitive(editor_widget(data, "workspace"), true);
        gtk_widget_grab_focus(editor_widget(data, "plan"));
    }
}

/* The workspace stays laid out underneath, so that a map is framed at the plan's true size. */
void start_page_show(Editor *editor) {
    gtk_builder_add_from_resource(editor->builder, EDITOR_RESOURCES "/start_page.ui", NULL);
    add_samples(editor_widget(editor, "start_samples"));
    add_recent_maps(editor);
    g_autoptr(GtkWidget) content = g_object_ref(gtk_bin_get_child(GTK_BIN(editor->window)));
    GtkWidget *cover = g_object_new(GTK_TYPE_OVERLAY, "visible", true, NULL);
    gtk_container_remove(GTK_CONTAINER(editor->window), content);
    gtk_container_add(GTK_CONTAINER(cover), content);
    gtk_overlay_add_overlay(GTK_OVERLAY(cover), editor_widget(editor, "start_page"));
    gtk_container_add(GTK_CONTAINER(editor->window), cover);
    gtk_widget_set_sensitive(editor_widget(editor, "workspace"), false);
    gtk_widget_grab_focus(editor_widget(editor, "start_new"));
    document_listen(editor->document, on_document, editor);
}
