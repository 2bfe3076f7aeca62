#include "editor/kit/textures/stock.h"
#include "formats/convert/original.h"
#include "formats/texture/png_file.h"

#include <stdlib.h>

static int difference(uint32_t a, uint32_t b) {
    return abs(colour_red(a) - colour_red(b)) + abs(colour_green(a) - colour_green(b)) +
           abs(colour_blue(a) - colour_blue(b));
}

/* How much a column, or a row, differs from the one before it, round the edge. */
static int step_at(const Image *image, bool columns, int line) {
    int lines = columns ? image->width : image->height, before = (line + lines - 1) % lines;
    int pitch = columns ? 1 : image->width, along = columns ? image->width : 1, sum = 0;
    for (int i = 0; i < (columns ? image->height : image->width); i++) {
        sum += difference(image->pixels[line * pitch + i * along],
                          image->pixels[before * pitch + i * along]);
    }
    return sum;
}

static void assert_seamless(const char *name, const Image *image, bool columns) {
    int worst_inside = 0;
    for (int line = 1; line < (columns ? image->width : image->height); line++)
        worst_inside = MAX(worst_inside, step_at(image, columns, line));
    if (step_at(image, columns, 0) > worst_inside * 1.5) {
        g_test_message("%s has a seam between its %s", name, columns ? "columns" : "rows");
        g_test_fail();
    }
}

static Image *load(const char *name) {
    g_autoptr(Texture) texture = stock_texture_new(name);
    return texture_load_png(texture, NULL);
}

static void test_textures_tile_on_one_palette(void) {
    int count = 0;
    const StockTexture *stock = stock_list(&count);
    g_assert_cmpint(count, >=, 80);
    for (int i = 0; i < count; i++) {
        g_autoptr(Image) image = load(stock[i].name);
        g_assert_true(stock_find(stock[i].name) == &stock[i]);
        g_assert_cmpint(image->width, ==, stock[i].width);
        g_assert_cmpint(image->height, ==, stock[i].height);
        g_assert_true(image_fits_palette(image, stock_palette()));
        assert_seamless(stock[i].name, image, true);
        if (!stock[i].strip)
            assert_seamless(stock[i].name, image, false);
    }
}

/* If it did, a map that an earlier release saved would be recoloured by its next stock texture. */
static void test_palette_never_changes(void) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < stock_palette()->count; i++)
        g_string_append_printf(text, "%06x", stock_palette()->colours[i]);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, text->str, -1);
    g_assert_cmpstr(sum, ==, "777a42a1baa3e58531af5507dadc1d4e");
}

static void test_first_names_are_kept(void) {
    static const char *const names[] = {"ashlar",       "bars",       "brick",       "chequer",
                                        "damask-green", "flagstones", "floorboards", "grass",
                                        "plaster",      "shimmer",    "sky"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_nonnull(stock_find(names[i]));
    g_autoptr(Image) bars = load("bars");
    g_autoptr(IndexedImage) indexed = image_to_indexed(bars, stock_palette());
    g_assert_nonnull(indexed->clear);
}

static void test_plain_colours(void) {
    g_autofree char *name = stock_colour_name(0x3c5c94);
    g_autoptr(Image) blue = load(name);
    g_assert_cmphex(blue->pixels[0], ==, 0xff3c5c94);
    g_autoptr(Image) mixed = load("colour-c8a0b4");
    int sums[3] = {0}, count = mixed->width * mixed->height;
    for (int i = 0; i < count; i++) {
        sums[0] += colour_red(mixed->pixels[i]);
        sums[1] += colour_green(mixed->pixels[i]);
        sums[2] += colour_blue(mixed->pixels[i]);
    }
    Colour mean = colour_from_channels(sums[0] / count, sums[1] / count, sums[2] / count);
    g_assert_cmpint(difference(mean, 0xc8a0b4), <=, 6);
    g_assert_true(image_fits_palette(mixed, stock_palette()));
    g_assert_false(stock_has("colour-red"));
    g_assert_false(stock_has("colour-3c5c94-2"));
    g_assert_false(stock_has(NULL));
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/textures/tile-on-one-palette", test_textures_tile_on_one_palette);
    g_test_add_func("/textures/palette-never-changes", test_palette_never_changes);
    g_test_add_func("/textures/first-names-are-kept", test_first_names_are_kept);
    g_test_add_func("/textures/plain-colours", test_plain_colours);
    return g_test_run();
}
