/* What outlasts the rebuilding of a map's palette. */
#include "formats/base/error.h"
#include "formats/convert/convert.h"
#include "formats/convert/original.h"
#include "formats/tests/convert/pictures.h"

/* Imports noise under that name; with no name, only rebuilds. */
static void import(Map *map, const char *name, Colour mask, ConvertOptions options) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = name ? write_picture(scratch, name, picture_noise(16, 16, mask, 1)) : NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(Change) change =
        convert_files_into_map(map, PATHS(path), &options, NULL, NULL, &error);
    g_assert_no_error(error);
    change_free(map_apply(map, change));
}

static void assert_shows(const Map *map, const char *id, const Image *original, Dither dither) {
    g_autoptr(IndexedImage) indexed = remap_image(original, map_palette(map), dither, NULL, NULL);
    g_autoptr(Image) expected = image_from_indexed(indexed, map_palette(map));
    g_autoptr(Image) shown = texture_load_png(map_texture(map, id), NULL);
    assert_same_picture(shown, expected);
    g_assert_cmpint(map_texture(map, id)->dither, ==, dither);
}

static void test_loss_never_accumulates(void) {
    g_autoptr(Map) map = map_new();
    import(map, "bare.png", 0xe0e0c0, (ConvertOptions){.drop_sources = true});
    g_assert_null(map_texture(map, "bare")->source);
    g_autoptr(Image) first = texture_load_png(map_texture(map, "bare"), NULL);
    for (int round = 0; round < 6; round++) {
        ConvertOptions options = {.quantise.most_colours = 8 + round, .drop_sources = true};
        import(map, "other.png", 0xff << 3 * round, options);
        assert_shows(map, "bare", first, DITHER_NONE);
    }
}

static void test_each_texture_keeps_its_dithering(void) {
    g_autoptr(Map) map = map_new();
    g_autoptr(Image) noise = picture_noise(16, 16, 0xffffff, 1);
    import(map, "a.png", 0xffffff, (ConvertOptions){.quantise = {8}, .dither = DITHER_ORDERED});
    import(map, "b.png", 0xffffff, (ConvertOptions){0});
    import(map, "c.png", 0xffffff, (ConvertOptions){.dither = DITHER_DIFFUSION});
    import(map, "a.png", 0xffffff, (ConvertOptions){0});
    assert_shows(map, "a", noise, DITHER_ORDERED);
    assert_shows(map, "b", noise, DITHER_NONE);

    /* As version 1 of the format held it. */
    g_autoptr(Texture) unmarked = record_copy(map_texture(map, "c"), NULL);
    unmarked->dither = DITHER_NONE;
    map_put(map, unmarked);
    import(map, "d.png", 0xff, (ConvertOptions){0});
    assert_shows(map, "c", noise, DITHER_DIFFUSION);

    import(map, NULL, 0, (ConvertOptions){.stops_dithering = true});
    assert_shows(map, "a", noise, DITHER_NONE);
}

static void test_size_and_pins_hold_until_others_are_given(void) {
    static const Palette PINS = {.count = 2, .colours = {0xff00ff, 0x123456}};
    g_autoptr(Map) map = map_new();
    import(map, "a.png", 0xffff00, (ConvertOptions){.quantise = { 12, &PINS }});
    import(map, "b.png", 0x00ffff, (ConvertOptions){.palette = map_palette(map)});
    import(map, "c.png", 0xffffff, (ConvertOptions){0});
    g_assert_cmpint(map_palette(map)->count, ==, 12);
    g_assert_cmpmem(map_palette(map)->colours, 8, PINS.colours, 8);

    g_autoptr(GError) error = NULL;
    g_assert_null(convert_files_into_map(map, PATHS(NULL), &(ConvertOptions){.quantise = {1}}, NULL,
                                         NULL, &error));
    assert_mentions(error->message, "2 colours are pinned");

    import(map, NULL, 0, (ConvertOptions){.quantise = { 256, &(Palette) { 0 } }});
    g_assert_cmpint(map_palette(map)->count, >, 200);
    g_assert_cmpint(map_palette(map)->options.size + map_palette(map)->options.pinned, ==, 0);
}

static void test_a_source_is_kept_without_its_metadata(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Image) image = picture_noise(4, 4, 0xffffff, 1);
    g_autoptr(GBytes) png = png_file_encode(image);
    g_autoptr(GString) file =
        g_string_new_len(g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png));
    g_string_append(file, "Taken at home");
    g_autoptr(Map) map = map_new();
    g_autoptr(Change) change = convert_files_into_map(
        map, PATHS(write_bytes(scratch, "a.png", file->str, file->len)), NULL, NULL, NULL, NULL);
    change_free(map_apply(map, change));
    g_autoptr(GBytes) source = texture_file_from_base64(map_texture(map, "a")->source);
    g_assert_true(g_bytes_equal(source, png));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rebuild/loss-never-accumulates", test_loss_never_accumulates);
    g_test_add_func("/rebuild/each-texture-keeps-its-dithering",
                    test_each_texture_keeps_its_dithering);
    g_test_add_func("/rebuild/size-and-pins-hold-until-others-are-given",
                    test_size_and_pins_hold_until_others_are_given);
    g_test_add_func("/rebuild/a-source-is-kept-without-its-metadata",
                    test_a_source_is_kept_without_its_metadata);
    return g_test_run();
}
