#include "editor/ui/textures/comparison_display.h"

struct ComparisonDisplay {
    TextureComparison *comparison;
    GtkWidget *before, *after, *palette;
    GtkAdjustment *light; /* in per cent */
    GtkAdjustment *zoom;  /* in doublings */
    int side;             /* the longer one of the last texture shown */
};

/* What shows through clear texels. */
static void draw_chequer(cairo_t *cairo, int width, int height) {
    enum { SQUARE = 8 };
    cairo_set_source_rgb(cairo, 0.6, 0.6, 0.6);
    cairo_paint(cairo);
    for (int y = 0; y < height; y += SQUARE)
        for (int x = y % (2 * SQUARE); x < width; x += 2 * SQUARE)
            cairo_rectangle(cairo, x, y, SQUARE, SQUARE);
    cairo_set_source_rgb(cairo, 0.45, 0.45, 0.45);
    cairo_fill(cairo);
}

static gboolean draw_tiles(GtkWidget *area, cairo_t *cairo, const ComparisonDisplay *display) {
    int width = gtk_widget_get_allocated_width(area);
    int height = gtk_widget_get_allocated_height(area);
    if (!display->comparison) {
        cairo_set_source_rgba(cairo, 0.5, 0.5, 0.5, 0.15);
        cairo_paint(cairo);
        return true;
    }
    draw_chequer(cairo, width, height);
    ComparisonView view = {
        .is_after = area == display->after,
        .level = (int)lround(gtk_adjustment_get_value(display->light) * SHADE_FULL / 100),
        .zoom = exp2(gtk_adjustment_get_value(display->zoom)),
    };
    g_autoptr(Image) picture = image_new(width, height);
    texture_comparison_draw(display->comparison, view, picture);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)picture->pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return true;
}

static gboolean draw_palette(GtkWidget *area, cairo_t *cairo, const ComparisonDisplay *display) {
    enum { COLUMNS = 64, ROWS = PALETTE_MOST_COLOURS / COLUMNS };
    const Palette *palette = display->comparison ? &display->comparison->shades->palette : NULL;
    cairo_scale(cairo, gtk_widget_get_allocated_width(area) / (double)COLUMNS,
                gtk_widget_get_allocated_height(area) / (double)ROWS);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    for (int i = 0; palette && i < palette->count; i++) {
        Colour colour = palette->colours[i];
        int row = i / COLUMNS;
        cairo_set_source_rgb(cairo, colour_red(colour) / 255.0, colour_green(colour) / 255.0,
                             colour_blue(colour) / 255.0);
        cairo_rectangle(cairo, i % COLUMNS, row, 1, 1);
        cairo_fill(cairo);
    }
    return true;
}

static void redraw(const ComparisonDisplay *display) {
    gtk_widget_queue_draw(display->before);
    gtk_widget_queue_draw(display->after);
    gtk_widget_queue_draw(display->palette);
}

static void comparison_display_free(gpointer data) {
    texture_comparison_free(((ComparisonDisplay *)data)->comparison);
    g_free(data);
}

ComparisonDisplay *comparison_display_new(GtkBuilder *builder) {
    ComparisonDisplay *display = g_new(ComparisonDisplay, 1);
    *display = (ComparisonDisplay){
        .before = GTK_WIDGET(gtk_builder_get_object(builder, "before")),
        .after = GTK_WIDGET(gtk_builder_get_object(builder, "after")),
        .palette = GTK_WIDGET(gtk_builder_get_object(builder, "palette")),
        .light = GTK_ADJUSTMENT(gtk_builder_get_object(builder, "light")),
        .zoom = GTK_ADJUSTMENT(gtk_builder_get_object(builder, "zoom")),
    };
    g_object_set_data_full(G_OBJECT(builder), "display", display, comparison_display_free);
    g_signal_connect(display->before, "draw", G_CALLBACK(draw_tiles), display);
    g_signal_connect(display->after, "draw", G_CALLBACK(draw_tiles), display);
    g_signal_connect(display->palette, "draw", G_CALLBACK(draw_palette), display);
    g_signal_connect_swapped(display->light, "value-changed", G_CALLBACK(redraw), display);
    g_signal_connect_swapped(display->zoom, "value-changed", G_CALLBACK(redraw), display);
    return display;
}

void comparison_display_show(ComparisonDisplay *display, TextureComparison *comparison) {
    static const double TILE_PIXELS = 256;
    texture_comparison_free(display->comparison);
    display->comparison = comparison;
    int side =
        comparison ? MAX(comparison->after->width, comparison->after->height) : display->side;
    /* The user's zoom is kept among textures of one size. */
    if (side != display->side) {
        display->side = side;
        gtk_adjustment_set_value(display->zoom, floor(log2(TILE_PIXELS / side)));
    }
    redraw(display);
}
