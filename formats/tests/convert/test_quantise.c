/* Choosing a palette, and putting images on it. */
#include "formats/convert/oklab_search.h"
#include "formats/convert/quantise.h"
#include "formats/convert/remap.h"
#include "formats/tests/convert/pictures.h"

#include <math.h>

static const Palette BLACK_AND_WHITE = {.count = 2, .colours = {0x000000, 0xffffff}};

static Palette choose(const Image *image, QuantiseOptions options) {
    return quantise_images(&image, 1, &options);
}

static Image *convert(const Image *image, const Palette *palette, Dither dither) {
    g_autoptr(IndexedImage) indexed = remap_image(image, palette, dither, NULL, NULL);
    return image_from_indexed(indexed, palette);
}

static MatchScore score(const Image *image, const Palette *palette) {
    MatchScore result;
    indexed_image_free(remap_image(image, palette, DITHER_NONE, &result, NULL));
    return result;
}

static void test_oklab_has_known_values_and_returns_to_the_same_colour(void) {
    OklabTable table;
    oklab_table_init(&table, 1);
    g_assert_cmpfloat(
        oklab_distance_squared(oklab_from_colour(&table, 0xffffff), (Oklab){{1, 0, 0}}), <, 1e-8);
    g_assert_cmpfloat(oklab_distance_squared(oklab_from_colour(&table, 0xff0000),
                                             (Oklab){{0.628f, 0.2249f, 0.1258f}}),
                      <, 1e-7);
    for (Colour colour = 0; colour <= 0xffffff; colour += 997)
        g_assert_cmphex(oklab_to_colour(oklab_from_colour(&table, colour)), ==, colour);
}

static void test_search_agrees_with_trying_every_point(void) {
    OklabTable table;
    oklab_table_init(&table, 1);
    g_autoptr(Image) colours = picture_noise(256, 8, 0xe0c0e0, 1);
    Oklab points[PALETTE_MOST_COLOURS];
    for (int count = 1; count <= PALETTE_MOST_COLOURS; count++) {
        points[count - 1] = oklab_from_colour(&table, colours->pixels[count - 1]);
        OklabSearch search;
        oklab_search_init(&search, points, count);
        for (Colour colour = count; colour <= 0xffffff; colour += 199999) {
            Oklab point = oklab_from_colour(&table, colour);
            float reported;
            int found = oklab_search_nearest(&search, point, &reported);
            float distance = oklab_distance_squared(points[found], point);
            g_assert_cmpfloat(fabsf(reported - distance), <=, distance / 32000);
            for (int index = 0; index < count; index++) {
                float other = oklab_distance_squared(points[index], point);
                g_assert_cmpfloat(other, >=, reported);
                g_assert_true(other != distance || index >= found);
            }
        }
    }
}

static void test_colours_that_fit_are_kept_exactly(void) {
    /* 256 colours as close as they can be, and none of them black. */
    g_autoptr(Image) image = picture_noise(64, 64, 0x070307, 2);
    for (int index = 0; index < 64 * 64; index++)
        image->pixels[index] |= 0x808080;
    Palette palette = choose(image, (QuantiseOptions){0});
    g_assert_cmpint(palette.count, ==, 256);
    for (Dither dither = DITHER_NONE; dither <= DITHER_ORDERED; dither++) {
        g_autoptr(Image) result = convert(image, &palette, dither);
        assert_same_picture(result, image);
    }
}

static void test_palette_has_black_and_darker_shades(void) {
    g_autoptr(Image) image = picture_flat(4, 4, OPAQUE | 0xc08040);
    Palette palette = choose(image, (QuantiseOptions){0});
    Palette expected = {.count = 5, .colours = {0x000000, 0x302010, 0x604020, 0x906030, 0xc08040}};
    g_assert_true(palette_equal(&palette, &expected));
}

static void test_many_colours_beat_a_colour_cube_in_any_order(void) {
    g_autoptr(Image) first = picture_noise(160, 160, 0x7f3f3f, 3);
    g_autoptr(Image) second = picture_noise(32, 32, 0x1f1fff, 4);
    Palette palette = quantise_images((const Image *[]){first, second}, 2, NULL);
    Palette reversed = quantise_images((const Image *[]){second, first}, 2, NULL);
    g_assert_true(palette_equal(&palette, &reversed));
    Palette cube = {.count = 216};
    for (int index = 0; index < cube.count; index++)
        cube.colours[index] = colour_from_channels(index / 36, index / 6 % 6, index % 6) * 0x33;
    g_assert_cmpfloat(score(first, &palette).mean, <, score(first, &cube).mean / 3);
    g_assert_cmpfloat(score(second, &palette).mean, <, score(second, &cube).mean);
}

static void test_pinned_colours_lead_a_smaller_palette(void) {
    g_autoptr(Image) image = picture_noise(32, 32, 0x00ff7f, 5);
    Palette pinned = {.count = 2, .colours = {0xff00ff, 0x123456}};
    for (int most = 2; most <= 32; most *= 2) {
        Palette palette = choose(image, (QuantiseOptions){most, &pinned});
        g_assert_cmpint(palette.count, ==, most);
        g_assert_cmpmem(palette.colours, 8, pinned.colours, 8);
    }
}

static void test_clear_texels_stay_clear_and_get_an_entry(void) {
    g_autoptr(Image) image = picture_noise(32, 32, 0xffffff, 6);
    image->pixels[5] = 0x7fff00ff;
    image->pixels[6] = 0x80ff00ff;
    Palette palette = choose(image, (QuantiseOptions){0});
    g_assert_cmpint(palette.count, ==, 255);
    for (Dither dither = DITHER_NONE; dither <= DITHER_ORDERED; dither++) {
        g_autoptr(Image) result = convert(image, &palette, dither);
        for (int index = 0; index < 32 * 32; index++)
            g_assert_cmpint(pixel_is_clear(result->pixels[index]), ==, index == 5);
    }
    g_autoptr(Image) nothing = picture_flat(2, 2, 0);
    g_assert_cmpint(choose(nothing, (QuantiseOptions){4, NULL}).count, ==, 1);
}

static void test_score_gives_the_mean_and_the_99th_percentile(void) {
    g_autoptr(Image) image = picture_flat(10, 10, OPAQUE);
    Palette black = {.count = 1, .colours = {0x000000}};
    image->pixels[0] = UINT32_MAX;
    g_assert_cmpfloat_with_epsilon(score(image, &black).mean, 1, 1e-3);
    g_assert_cmpfloat(score(image, &black).p99, ==, 0);
    image->pixels[1] = UINT32_MAX;
    g_assert_cmpfloat_with_epsilon(score(image, &black).p99, 100, 1e-3);
}

static double mean_of_box(const Image *image, int left, int top, int width, int height) {
    double sum = 0;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            sum += colour_blue(image->pixels[y % image->height * image->width + x % image->width]);
    return sum / (width * height);
}

/* A seam is a strip, at the edge where tiles meet, that is lighter or darker than the rest. */
static void test_dithering_keeps_the_tone_across_the_edges(void) {
    for (Dither dither = DITHER_DIFFUSION; dither <= DITHER_ORDERED; dither++) {
        for (int side = 126; side <= 128; side++) {
            g_autoptr(Image) grey = picture_flat(side, side, OPAQUE | 0x101010);
            g_autoptr(Image) result = convert(grey, &BLACK_AND_WHITE, dither);
            for (int start = side - 4; start <= side; start++) {
                g_assert_cmpfloat(fabs(mean_of_box(result, start, 0, 4, side) - 16), <, 5);
                g_assert_cmpfloat(fabs(mean_of_box(result, 0, start, side, 4) - 16), <, 5);
            }
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quantise/oklab-has-known-values-and-returns-to-the-same-colour",
                    test_oklab_has_known_values_and_returns_to_the_same_colour);
    g_test_add_func("/quantise/search-agrees-with-trying-every-point",
                    test_search_agrees_with_trying_every_point);
    g_test_add_func("/quantise/colours-that-fit-are-kept-exactly",
                    test_colours_that_fit_are_kept_exactly);
    g_test_add_func("/quantise/palette-has-black-and-darker-shades",
                    test_palette_has_black_and_darker_shades);
    g_test_add_func("/quantise/many-colours-beat-a-colour-cube-in-any-order",
                    test_many_colours_beat_a_colour_cube_in_any_order);
    g_test_add_func("/quantise/pinned-colours-lead-a-smaller-palette",
                    test_pinned_colours_lead_a_smaller_palette);
    g_test_add_func("/quantise/clear-texels-stay-clear-and-get-an-entry",
                    test_clear_texels_stay_clear_and_get_an_entry);
    g_test_add_func("/quantise/score-gives-the-mean-and-the-99th-percentile",
                    test_score_gives_the_mean_and_the_99th_percentile);
    g_test_add_func("/quantise/dithering-keeps-the-tone-across-the-edges",
                    test_dithering_keeps_the_tone_across_the_edges);
    return g_test_run();
}
