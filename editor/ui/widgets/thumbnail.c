#include "editor/ui/widgets/thumbnail.h"

#include "editor/kit/textures/stock.h"
#include "formats/map/texture.h"

typedef struct Thumbnail {
    Editor *editor;
    Texture *texture;
    Palette *palette;
    char *stock_name;         /* in place of those, for a texture that the map lacks */
    cairo_surface_t *picture; /* of those two, at the widget's size; NULL until it is drawn */
} Thumbnail;

static void thumbnail_free(gpointer data) {
    Thumbnail *thumbnail = data;
    record_unref(thumbnail->texture);
    g_free(thumbnail->palette);
    g_free(thumbnail->stock_name);
    cairo_surface_destroy(thumbnail->picture);
    g_free(thumbnail);
}

static Image *load_image(const Thumbnail *thumbnail) {
    Colour colour = 0;
    if (stock_colour_parse(
            thumbnail->texture ? thumbnail->texture->record.id : thumbnail->stock_name, &colour))
        return stock_colour_image(colour);
    g_autoptr(Texture) texture = thumbnail->texture ? record_ref(thumbnail->texture)
                                                    : stock_texture_new(thumbnail->stock_name);
    const Palette *palette = thumbnail->texture ? thumbnail->palette : stock_palette();
    g_autoptr(IndexedImage) indexed = texture_decode(texture, palette, NULL);
    return indexed ? image_from_indexed(indexed, palette) : NULL;
}

static cairo_surface_t *make_picture(const Thumbnail *thumbnail, GtkWidget *widget, int size) {
    cairo_surface_t *picture = gdk_window_create_similar_surface(
        gtk_widget_get_window(widget), CAIRO_CONTENT_COLOR_ALPHA, size, size);
    g_autoptr(Image) image = load_image(thumbnail);
    if (!image)
        return picture;
    cairo_surface_t *texels =
        cairo_image_surface_create_for_data((guchar *)image->pixels, CAIRO_FORMAT_ARGB32,
                                            image->width, image->height, 4 * image->width);
    cairo_t *cairo = cairo_create(picture);
    /* A door is shown whole, and a long trim only in part. */
    double scale = (double)size / MIN(MAX(image->width, image->height), 2 * image->height);
    cairo_translate(cairo, MAX(0, size - scale * image->width) / 2,
                    (size - scale * image->height) / 2);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, texels, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_rectangle(cairo, 0, 0, image->width, image->height);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(texels);
    return picture;
}

static gboolean on_draw(GtkWidget *widget, cairo_t *cairo, Thumbnail *thumbnail) {
    enum { CORNER = 4 };
    int size = gtk_widget_get_allocated_width(widget);
    for (int i = 0; i < 4; i++) {
        cairo_arc(cairo, i == 0 || i == 3 ? size - CORNER : CORNER, i < 2 ? size - CORNER : CORNER,
                  CORNER, i * G_PI / 2, (i + 1) * G_PI / 2);
    }
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.25);
    cairo_fill_preserve(cairo);
    if ((thumbnail->texture && thumbnail->palette) || thumbnail->stock_name) {
        if (!thumbnail->picture)
            thumbnail->picture = make_picture(thumbnail, widget, size);
        cairo_set_source_surface(cairo, thumbnail->picture, 0, 0);
        cairo_fill(cairo);
    }
    return true;
}

GtkWidget *thumbnail_new(Editor *editor, int size) {
    GtkWidget *widget =
        g_object_new(GTK_TYPE_DRAWING_AREA, "width-request", size, "height-request", size, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "visible", true, NULL);
    gtk_widget_set_has_window(widget, false);
    Thumbnail *thumbnail = g_new0(Thumbnail, 1);
    thumbnail->editor = editor;
    g_object_set_data_full(G_OBJECT(widget), "thumbnail", thumbnail, thumbnail_free);
    g_signal_connect(widget, "draw", G_CALLBACK(on_draw), thumbnail);
    return widget;
}

void thumbnail_show(GtkWidget *thumbnail, const char *texture_id) {
    Thumbnail *state = g_object_get_data(G_OBJECT(thumbnail), "thumbnail");
    const Map *map = document_map(state->editor->document);
    const Texture *texture = map_texture(map, texture_id);
    const char *stock_name = !texture && stock_has(texture_id) ? texture_id : NULL;
    if (texture == state->texture && g_strcmp0(stock_name, state->stock_name) == 0 &&
        (!texture || palette_equal(state->palette, map_palette(map))))
        return;
    record_set_text(&state->stock_name, stock_name);
    record_unref(state->texture);
    g_free(state->palette);
    state->texture = texture ? record_ref(texture) : NULL;
    state->palette = texture ? palette_duplicate(map_palette(map)) : NULL;
    g_clear_pointer(&state->picture, cairo_surface_destroy);
    gtk_widget_queue_draw(thumbnail);
}
