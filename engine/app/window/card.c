#include "engine/app/window/card.h"

#include "engine/app/window/font.h"

enum { MOST_COLUMNS = 4 };
enum { PANEL = 0x14171c, LABEL = 0xffc76b, VALUE = 0xeef0f3, HEADING = 0x8fa3b8 };

/* In heights of a capital. */
static const double margin = 1.3, row_height = 2, label_gap = 1.4, value_gap = 3, corner = 0.7;
static const double opacity = 0.88;

typedef struct Layout {
    double lefts[MOST_COLUMNS];
    Vec2 extent;
} Layout;

static Layout lay_out(char **rows, double size) {
    double widths[MOST_COLUMNS] = {0};
    for (char **row = rows; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", MOST_COLUMNS);
        for (int i = 0; i < MOST_COLUMNS && cells[i]; i++)
            widths[i] = fmax(widths[i], font_measure(cells[i], size));
    }
    Layout layout = {.extent.y =
                         (2 * margin + 1 + (g_strv_length(rows) - 1.0) * row_height) * size};
    double left = margin * size;
    for (int i = 0; i < MOST_COLUMNS && widths[i] > 0; i++) {
        layout.lefts[i] = left;
        layout.extent.x = left + widths[i] + margin * size;
        left += widths[i] + (i % 2 == 0 ? label_gap : value_gap) * size;
    }
    return layout;
}

Vec2 card_measure(const char *text, double size) {
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    return lay_out(rows, size).extent;
}

static void fill_panel(Image *image, double radius) {
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            Vec2 past = {fmax(0, radius - fmin(x + 0.5, image->width - x - 0.5)),
                         fmax(0, radius - fmin(y + 0.5, image->height - y - 0.5))};
            double cover = CLAMP(radius - vec2_length(past) + 0.5, 0, 1);
            image->pixels[y * image->width + x] = (uint32_t)(255 * opacity * cover) << 24 | PANEL;
        }
    }
}

static Colour cell_colour(char **cells, int column) {
    if (column % 2 == 1 || !cells[column + 1])
        return VALUE;
    return *cells[column + 1] ? LABEL : HEADING;
}

Image *card_draw(const char *text, double size) {
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    Layout layout = lay_out(rows, size);
    Image *image = image_new((int)layout.extent.x + 1, (int)layout.extent.y + 1);
    fill_panel(image, corner * size);
    for (int row = 0; rows[row]; row++) {
        g_auto(GStrv) cells = g_strsplit(rows[row], "\t", MOST_COLUMNS);
        for (int i = 0; i < MOST_COLUMNS && cells[i]; i++)
            font_draw(image, cells[i], layout.lefts[i], (margin + 1 + row * row_height) * size,
                      size, cell_colour(cells, i));
    }
    return image;
}
