#include "formats/convert/sheet.h"

#include "formats/convert/histogram.h"
#include "formats/texture/png_file.h"

#include <math.h>
#include <pango/pangocairo.h>

/* In pixels, but for the columns. */
enum {
    MARGIN = 20,
    PICTURE = 192,
    GAP = 4,
    CAPTION = 26,
    CELL_WIDTH = 2 * PICTURE + GAP,
    CELL_HEIGHT = CAPTION + PICTURE,
    SCORE_WIDTH = 150,
    SWATCH_HEIGHT = 14,
    SWATCH_COLUMNS = 64,
    HEAD_HEIGHT = CAPTION + SWATCH_HEIGHT * PALETTE_MOST_COLOURS / SWATCH_COLUMNS,
    CHEQUER = 8,
};

static const Colour PAPER = 0x202226, INK = 0xf0f0f0, FAINT_INK = 0xa0a4ac;
static const Colour CHEQUERS[] = {0x484848, 0x606060};

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

static void set_colour(cairo_t *cairo, Colour colour) {
    cairo_set_source_rgb(cairo, colour_red(colour) / 255.0, colour_green(colour) / 255.0,
                         colour_blue(colour) / 255.0);
}

static void fill_box(cairo_t *cairo, Colour colour, int x, int y, int width, int height) {
    set_colour(cairo, colour);
    cairo_rectangle(cairo, x, y, width, height);
    cairo_fill(cairo);
}

static void draw_text(cairo_t *cairo, const char *text, int x, int y, int width,
                      PangoAlignment alignment) {
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cairo);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 13px");
    pango_layout_set_font_description(layout, font);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_alignment(layout, alignment);
    pango_layout_set_text(layout, text, -1);
    set_colour(cairo, alignment == PANGO_ALIGN_LEFT ? INK : FAINT_INK);
    cairo_move_to(cairo, x, y + GAP);
    pango_cairo_show_layout(cairo, layout);
}

/* The image tiled round its middle, at a whole number of pixels a texel: to reduce it would blend
 * away the banding that the sheet is there to show. */
static void draw_picture(cairo_surface_t *surface, const Image *image, int left, int top) {
    int zoom = MAX(1, PICTURE / MAX(image->width, image->height));
    int first_x = MAX(0, image->width - PICTURE) / 2, first_y = MAX(0, image->height - PICTURE) / 2;
    cairo_surface_flush(surface);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    int stride = cairo_image_surface_get_stride(surface) / 4;
    for (int y = 0; y < PICTURE; y++) {
        const uint32_t *row = image->pixels + (first_y + y / zoom) % image->height * image->width;
        for (int x = 0; x < PICTURE; x++) {
            uint32_t pixel = row[(first_x + x / zoom) % image->width];
            pixels[(top + y) * stride + left + x] =
                pixel_is_clear(pixel) ? CHEQUERS[(x / CHEQUER + y / CHEQUER) % 2] : pixel;
        }
    }
    cairo_surface_mark_dirty(surface);
}

static bool draw_item(cairo_t *cairo, const ConvertItem *item, int x, int y, GError **error) {
    g_autoptr(Image) before = convert_item_load_before(item, error);
    g_autoptr(Image) after = before ? convert_item_load_after(item, error) : NULL;
    if (!after)
        return false;
    g_autofree char *score =
        g_strdup_printf("mean %.2f  p99 %.2f", item->score.mean, item->score.p99);
    draw_text(cairo, item->name, x, y, CELL_WIDTH - SCORE_WIDTH, PANGO_ALIGN_LEFT);
    draw_text(cairo, score, x + CELL_WIDTH - SCORE_WIDTH, y, SCORE_WIDTH, PANGO_ALIGN_RIGHT);
    draw_picture(cairo_get_target(cairo), before, x, y + CAPTION);
    draw_picture(cairo_get_target(cairo), after, x + PICTURE + GAP, y + CAPTION);
    return true;
}

static void draw_head(cairo_t *cairo, const Palette *palette, int shown, int total, int width) {
    g_autofree char *title =
        g_strdup_printf("%d of %d, worst first. Left: before. Right: after.", shown, total);
    draw_text(cairo, title, MARGIN, MARGIN, width, PANGO_ALIGN_LEFT);
    for (int index = 0; index < palette->count; index++) {
        int column = index % SWATCH_COLUMNS, row = index / SWATCH_COLUMNS;
        int left = column * width / SWATCH_COLUMNS, right = (column + 1) * width / SWATCH_COLUMNS;
        fill_box(cairo, palette->colours[index], MARGIN + left,
                 MARGIN + CAPTION + row * SWATCH_HEIGHT, right - left, SWATCH_HEIGHT);
    }
}

bool sheet_save(const ConvertReport *report, const char *path, Outputs *outputs, GError **error) {
    g_autoptr(GPtrArray) items = convert_report_list_worst(report);
    int count = (int)MIN(items->len, SHEET_MOST_IMAGES);
    int columns = MAX(1, (int)ceil(sqrt(count * 0.6))), rows = (count + columns - 1) / columns;
    int width = MARGIN + columns * (CELL_WIDTH + MARGIN), top = 2 * MARGIN + HEAD_HEIGHT;
    int height = top + rows * (CELL_HEIGHT + MARGIN);
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    g_autoptr(cairo_t) cairo = cairo_create(surface);
    fill_box(cairo, PAPER, 0, 0, width, height);
    draw_head(cairo, &report->palette, count, (int)items->len, width - 2 * MARGIN);
    for (int index = 0; index < count; index++)
        if (!draw_item(cairo, items->pdata[index], MARGIN + index % columns * (CELL_WIDTH + MARGIN),
                       top + index / columns * (CELL_HEIGHT + MARGIN), error))
            return false;
    cairo_surface_flush(surface);
    g_autoptr(GBytes) png =
        png_file_encode_rgb((const uint32_t *)cairo_image_surface_get_data(surface), width, height,
                            cairo_image_surface_get_stride(surface) / 4);
    return outputs_write(outputs, path, png, error);
}
