/* Whole conversions, into a map and into a folder. */
#include "formats/base/error.h"
#include "formats/convert/convert.h"
#include "formats/convert/extract.h"
#include "formats/convert/image_kind.h"
#include "formats/convert/original.h"
#include "formats/convert/palette_file.h"
#include "formats/map/texture.h"
#include "formats/tests/convert/pictures.h"

#include <unistd.h>

static const Palette GREYS = {.count = 3, .colours = {0xffffff, 0x000000, 0x808080}};

static const char *write_flat(Scratch *scratch, const char *name, Colour colour) {
    return write_picture(scratch, name, picture_flat(8, 4, colour));
}

/* Applies the change, and returns the report. */
static ConvertReport *add(Map *map, const char *const *paths, ConvertOptions options) {
    g_autoptr(GError) error = NULL;
    ConvertReport *report;
    g_autoptr(Change) change = convert_files_into_map(map, paths, &options, NULL, &report, &error);
    g_assert_no_error(error);
    change_free(map_apply(map, change));
    return report;
}

static Colour first_colour(const Map *map, const char *id) {
    g_autoptr(Image) image = texture_load_png(map_texture(map, id), NULL);
    return pixel_colour(image->pixels[0]);
}

static void test_folders_as_people_have_them(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    write_flat(scratch, "in/a/Wall.PNG", 1);
    write_flat(scratch, "in/b/deep/wall.jpg", 2);
    write_flat(scratch, "in/c/wall-2.png", 3);
    write_flat(scratch, "in/no ending", 4);
    write_flat(scratch, "in/tab\t\xff.png", 5);
    const char *twice = write_flat(scratch, "in/стена 1.png", 6);
    write_flat(scratch, "in/.cache/thumbnail.png", 7);
    write_flat(scratch, "in/old.png~", 8);
    scratch_write(scratch, "in/._wall.png", "resource fork");
    scratch_write(scratch, "in/notes.txt", "BM is short for bitmap, in this folder");
    g_assert_cmpint(symlink("..", scratch_path(scratch, "in/a/loop")), ==, 0);

    g_autoptr(Map) map = map_new();
    g_autoptr(ConvertReport) report =
        add(map, PATHS(scratch_path(scratch, "in"), twice), (ConvertOptions){0});
    const char *const names[] = {"Wall", "wall-3", "wall-2", "no ending", "tab_\uFFFD", "стена 1"};
    g_assert_cmpint(report->items->len, ==, G_N_ELEMENTS(names));
    g_assert_cmpint(report->skipped->len, ==, 3);
    for (guint index = 0; index < G_N_ELEMENTS(names); index++) {
        g_assert_cmphex(first_colour(map, names[index]), ==, index + 1);
        g_assert_cmpint(convert_report_item(report, index)->renamed, ==, index == 1);
    }
}

/* Some converters take black, or index 0, for clear. */
static void test_black_in_an_indexed_png_stays_opaque(void) {
    static const Palette BLACK_FIRST = {.count = 2, .colours = {0x000000, 0xff0000}};
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(IndexedImage) source = indexed_image_new(3, 1);
    source->indices[1] = 1;
    for (int has_hole = 0; has_hole < 2; has_hole++) {
        source->clear = has_hole ? g_memdup2((uint8_t[]){0, 0, 1}, 3) : NULL;
        g_autoptr(GBytes) png = png_file_encode_indexed(source, &BLACK_FIRST);
        const char *path =
            write_bytes(scratch, "ink.png", g_bytes_get_data(png, NULL), g_bytes_get_size(png));
        g_autoptr(Map) map = map_new();
        convert_report_free(add(map, PATHS(path), (ConvertOptions){0}));
        g_autoptr(IndexedImage) texels =
            texture_decode(map_texture(map, "ink"), map_palette(map), NULL);
        g_autoptr(Image) shown = image_from_indexed(texels, map_palette(map));
        g_assert_cmphex(shown->pixels[0], ==, OPAQUE);
        g_assert_cmphex(shown->pixels[2], ==, has_hole ? 0 : OPAQUE);
    }
}

static void test_rebuilding_goes_back_to_the_source_at_the_same_size(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Map) map = map_new();
    convert_report_free(add(map, PATHS(write_flat(scratch, "kept.png", 0xc08040)),
                            (ConvertOptions){.palette = &GREYS, .largest_side = 4}));
    convert_report_free(add(map, PATHS(write_flat(scratch, "bare.png", 0x4080c0)),
                            (ConvertOptions){.palette = &GREYS, .drop_sources = true}));
    g_assert_cmphex(first_colour(map, "kept"), ==, 0x808080);

    g_autoptr(ConvertReport) report =
        add(map, PATHS(write_flat(scratch, "new.png", 0x00ff00)), (ConvertOptions){0});
    g_assert_cmphex(first_colour(map, "kept"), ==, 0xc08040);
    g_assert_cmphex(first_colour(map, "bare"), ==, 0x808080);
    g_assert_nonnull(map_texture(map, "kept")->source);
    g_assert_null(map_texture(map, "bare")->source);
    for (guint index = 0; index < report->items->len; index++) {
        const ConvertItem *item = convert_report_item(report, index);
        g_autoptr(Image) before = convert_item_load_before(item, NULL);
        g_autoptr(Image) after = convert_item_load_after(item, NULL);
        assert_same_picture(before, after);
        g_assert_cmpint(after->width, ==, g_str_equal(item->name, "kept") ? 4 : 8);
    }
}

static void test_keeping_the_palette_changes_only_the_named_texture(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Map) map = map_new();
    convert_report_free(
        add(map, PATHS(write_flat(scratch, "a.png", 0xff0000), write_flat(scratch, "b.png", 0xff)),
            (ConvertOptions){0}));
    g_autoptr(Texture) noted = record_copy(map_texture(map, "a"), NULL);
    record_set_text(&noted->record.properties, "{\"licence\":\"CC0\"}");
    map_put(map, noted);

    g_autoptr(Change) change =
        convert_files_into_map(map, PATHS(write_flat(scratch, "a.png", 0x0000f0)),
                               &(ConvertOptions){.palette = map_palette(map)}, NULL, NULL, NULL);
    g_assert_false(change_sets(change, MAP_KEY(palette)));
    g_assert_cmpint(change->entries->len, ==, 1);
    g_assert_cmpstr(change_entry(change, 0)->record->properties, ==, noted->record.properties);
    change_free(map_apply(map, change));
    g_assert_cmphex(first_colour(map, "a"), ==, 0x0000ff);
}

static void test_bad_file_is_named_and_replaces_nothing(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Map) map = map_new();
    convert_report_free(add(map, PATHS(write_flat(scratch, "a.png", 0xc08040)),
                            (ConvertOptions){.palette = &GREYS}));
    const char *bad = scratch_write(scratch, "a.png", "not an image");
    g_autoptr(ConvertReport) report =
        add(map, PATHS(bad, scratch_path(scratch, "absent"), write_flat(scratch, "b.png", 1)),
            (ConvertOptions){0});
    g_assert_cmpint(convert_report_count_failures(report), ==, 2);
    assert_mentions(convert_report_item(report, 0)->error->message, bad);
    g_assert_cmphex(first_colour(map, "a"), ==, 0xc08040);

    g_autoptr(GError) error = NULL;
    g_assert_null(convert_files_into_map(map, PATHS(bad), NULL, NULL, NULL, &error));
    g_assert_error(error, ENFILADE_ERROR, ENFILADE_ERROR_INVALID);
}

static const char *write_noise_folder(Scratch *scratch) {
    for (int index = 0; index < 12; index++) {
        g_autofree char *name = g_strdup_printf("in/%d.png", index);
        write_picture(scratch, name, picture_noise(48, 40, 0x3f1f1f << index % 3, index));
    }
    return scratch_path(scratch, "in");
}

static void test_thread_count_makes_no_difference(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *folder = write_noise_folder(scratch);
    g_autoptr(Map) map = map_new();
    convert_report_free(
        add(map, PATHS(folder), (ConvertOptions){.threads = 1, .dither = DITHER_DIFFUSION}));
    g_autoptr(Change) again = convert_files_into_map(
        map, PATHS(folder), &(ConvertOptions){.threads = 5, .dither = DITHER_DIFFUSION}, NULL, NULL,
        NULL);
    g_assert_true(change_is_empty(again));
}

typedef struct Watcher {
    double last, cancel_at;
    GCancellable *cancellable;
    GThread *thread;
} Watcher;

static void on_progress(double fraction, void *data) {
    Watcher *watcher = data;
    g_assert_true(watcher->thread == g_thread_self());
    g_assert_cmpfloat(fraction, >=, watcher->last);
    watcher->last = fraction;
    if (fraction >= watcher->cancel_at)
        g_cancellable_cancel(watcher->cancellable);
}

static void test_progress_rises_and_cancelling_stops(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *folder = write_noise_folder(scratch);
    g_autoptr(Map) map = map_new();
    const double stops[] = {0, 0.5, 2};
    for (gsize index = 0; index < G_N_ELEMENTS(stops); index++) {
        g_autoptr(GCancellable) cancellable = g_cancellable_new();
        Watcher watcher = {0, stops[index], cancellable, g_thread_self()};
        ConvertOptions options = {.palette = &GREYS, .threads = stops[index] > 1 ? 3 : 1};
        g_autoptr(GError) error = NULL;
        g_autoptr(Change) change =
            convert_files_into_map(map, PATHS(folder), &options,
                                   &(Progress){on_progress, &watcher, cancellable}, NULL, &error);
        g_assert_cmpint(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED), ==, !change);
        g_assert_cmpint(change != NULL, ==, stops[index] > 1);
        g_assert_cmpint(watcher.last == 1, ==, stops[index] > 1);
    }
}

static void test_files_in_a_folder_share_one_table(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    write_flat(scratch, "in/solid.png", 0x123456);
    g_autoptr(IndexedImage) holed = indexed_image_new(2, 1);
    holed->clear = g_memdup2((uint8_t[]){0, 1}, 2);
    g_autoptr(GBytes) png = png_file_encode_indexed(holed, &GREYS);
    write_bytes(scratch, "in/holed.png", g_bytes_get_data(png, NULL), g_bytes_get_size(png));
    /* The second run must not take the first one's results for sources. */
    for (int run = 0; run < 2; run++) {
        g_autoptr(ConvertReport) report = NULL;
        g_autoptr(Outputs) outputs = outputs_new(NULL);
        g_assert_true(convert_files_to_folder(
            scratch_path(scratch, "in/out"), PATHS(scratch_path(scratch, "in")),
            &(ConvertOptions){.outputs = outputs}, NULL, &report, NULL));
        g_assert_cmpint(report->items->len, ==, 2);
        g_autofree Palette *saved =
            palette_file_load(scratch_path(scratch, "in/out/palette.gpl"), NULL);
        g_assert_true(palette_equal(saved, &report->palette));
        g_autoptr(GBytes) first = file_read(convert_report_item(report, 0)->output, 9999, NULL);
        g_autoptr(GBytes) second = file_read(convert_report_item(report, 1)->output, 9999, NULL);
        ByteView table = bytes_find_png_chunk(bytes_borrow(first), "PLTE");
        ByteView other = bytes_find_png_chunk(bytes_borrow(second), "PLTE");
        g_assert_cmpint(table.size, ==, 3 * (saved->count + 1));
        g_assert_cmpmem(table.data, table.size, other.data, other.size);
    }
}

static void test_source_is_never_overwritten(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *source = write_flat(scratch, "in/a.png", 1);
    const char *swatch = write_flat(scratch, "other/a.png", 2);
    g_assert_cmpint(symlink("in", scratch_path(scratch, "link")), ==, 0);
    const struct {
        const char *folder, *palette, *sheet;
    } cases[] = {
        {"in", NULL, NULL}, {"link", NULL, NULL}, {"other", swatch, NULL}, {"out", NULL, source}};
    for (gsize index = 0; index < G_N_ELEMENTS(cases); index++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Outputs) outputs = outputs_new(NULL);
        outputs_add_input(outputs, cases[index].palette);
        g_assert_false(convert_files_to_folder(
            scratch_path(scratch, cases[index].folder), PATHS(source),
            &(ConvertOptions){.outputs = outputs, .sheet = cases[index].sheet}, NULL, NULL,
            &error));
        assert_mentions(error->message, "a.png: this source would be overwritten");
    }
}

static void test_extracted_names_stay_in_the_folder_and_differ(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Map) map = map_new();
    g_autoptr(IndexedImage) image = indexed_image_new(1, 1);
    for (const char *const *id = PATHS("../up", "a/b", "a_b"); *id; id++) {
        g_autoptr(Texture) texture = texture_new(*id, image, &GREYS, NULL);
        map_put(map, texture);
    }
    g_autoptr(Outputs) outputs = outputs_new(NULL);
    g_autoptr(GPtrArray) paths = extract_textures(
        map, (const char *[]){NULL}, true, scratch_path(scratch, "out"), outputs, NULL, NULL);
    g_assert_cmpstr(paths->pdata[0], ==, scratch_path(scratch, "out/_._up.png"));
    g_assert_cmpstr(paths->pdata[1], ==, scratch_path(scratch, "out/a_b.png"));
    g_assert_cmpstr(paths->pdata[2], ==, scratch_path(scratch, "out/a_b-2.png"));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/convert/folders-as-people-have-them", test_folders_as_people_have_them);
    g_test_add_func("/convert/black-in-an-indexed-png-stays-opaque",
                    test_black_in_an_indexed_png_stays_opaque);
    g_test_add_func("/convert/rebuilding-goes-back-to-the-source-at-the-same-size",
                    test_rebuilding_goes_back_to_the_source_at_the_same_size);
    g_test_add_func("/convert/keeping-the-palette-changes-only-the-named-texture",
                    test_keeping_the_palette_changes_only_the_named_texture);
    g_test_add_func("/convert/bad-file-is-named-and-replaces-nothing",
                    test_bad_file_is_named_and_replaces_nothing);
    g_test_add_func("/convert/thread-count-makes-no-difference",
                    test_thread_count_makes_no_difference);
    g_test_add_func("/convert/progress-rises-and-cancelling-stops",
                    test_progress_rises_and_cancelling_stops);
    g_test_add_func("/convert/files-in-a-folder-share-one-table",
                    test_files_in_a_folder_share_one_table);
    g_test_add_func("/convert/source-is-never-overwritten", test_source_is_never_overwritten);
    g_test_add_func("/convert/extracted-names-stay-in-the-folder-and-differ",
                    test_extracted_names_stay_in_the_folder_and_differ);
    return g_test_run();
}
