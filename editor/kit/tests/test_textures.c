#include "editor/kit/textures/catalogue.h"
#include "editor/kit/textures/stock.h"
#include "formats/map/texture.h"
#include "formats/map/verify.h"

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
    for (int line = 1; line < (columns ? image->width : image->height); line++) {
        worst_inside = MAX(worst_inside, step_at(image, columns, line));
    }
    if (step_at(image, columns, 0) > worst_inside * 1.3) {
        g_test_fail_printf("%s has a seam between its %s", name, columns ? "columns" : "rows");
    }
}

static void test_textures_tile(void) {
    /* Pictures, and strips that run round a room, do not repeat upwards. */
    static const char *const strips[] = {"sky",  "fire",      "cornice",  "door",
                                         "bars", "panelling", "wainscot", NULL};
    int count = 0;
    const Recipe *recipes = catalogue_list(&count);
    for (int i = 0; i < count; i++) {
        g_autoptr(Image) image = canvas_paint(&recipes[i]);
        assert_seamless(recipes[i].name, image, true);
        if (!g_strv_contains(strips, recipes[i].name)) {
            assert_seamless(recipes[i].name, image, false);
        }
    }
}

static void test_stock_paints_a_new_map(void) {
    g_autoptr(Map) map = map_new();
    g_autoptr(Change) change = stock_change_new();
    g_assert_true(change_verify(change, map, NULL));
    change_free(map_apply(map, change));
    for (FacePart part = FACE_WALL; part <= FACE_CEILING; part++) {
        g_auto(Surface) surface = stock_surface(part);
        g_autoptr(IndexedImage) image =
            texture_decode(map_texture(map, surface.texture), map_palette(map), NULL);
        g_assert_cmpint(image->width, ==, 128);
        g_assert_null(image->clear);
    }
    g_autoptr(IndexedImage) bars = texture_decode(map_texture(map, "bars"), map_palette(map), NULL);
    g_assert_nonnull(bars->clear);
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/textures/tile", test_textures_tile);
    g_test_add_func("/textures/stock-paints-a-new-map", test_stock_paints_a_new_map);
    return g_test_run();
}
