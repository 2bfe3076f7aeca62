#include "formats/3dm/read.h"
#include "formats/3dm/write.h"
#include "formats/base/json_text.h"
#include "formats/map/texture.h"
#include "formats/tests/support/fixtures.h"
#include "sample-maps/scenes/random_map.h"

static void test_the_canonical_form(void) {
    g_autoptr(Map) map = fixture_map(
        "'markers':{'é':{'yaw':0,'at':[-0.0,1.50,2e1],'sector':'b'},'Z':{'sector':'a\\\\\\'',"
        "'at':[0,0,0],'properties':{ 'z':[1.0, -0, 12345678901234567890123], 'a':'\\u0041\\n' }}},"
        "'objects':{},'palette':['#FFaa00'],'title':'Зал','sectors':{'b':{'light':255,"
        "'walls':[{'scale':[1,1]}],'ceiling':[{'slope':[0,-0.0],'z':8}],'floor':[{'z':0,"
        "'sky':false}],'outline':[[0,0]]}}");
    g_autofree char *text = fixture_map_text(map);
    g_autofree char *expected = fixture_requote(
        "{'format': 'enfilade-3dm', 'version': 1,\n\n'title': 'Зал',\n\n'palette': ['#ffaa00'],\n\n"
        "'sectors': {\n'b': {'outline':[[0,0]],'floor':[{'z':0}],'ceiling':[{'z':8}]}\n},\n\n"
        "'markers': {\n'Z': {'sector':'a\\\\\\'','at':[0,0,0],"
        "'properties':{'z':[1,0,12345678901234567890123],'a':'A\\n'}},\n\n"
        "'é': {'sector':'b','at':[0,1.5,20]}\n}}\n");
    g_assert_cmpstr(text, ==, expected);
}

static void test_numbers_are_shortest(void) {
    static const struct {
        double number;
        const char *text;
    } rows[] = {{-0.0, "0"},
                {-1048576, "-1048576"},
                {0.1, "0.1"},
                {0.000007, "7e-6"},
                {0.1 + 0.2, "0.30000000000000004"},
                {1.0 / 3, "0.3333333333333333"},
                {1e15, "1e15"},
                {5e-324, "5e-324"}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        json_text_append_number(text, rows[i].number);
        g_assert_cmpstr(text->str, ==, rows[i].text);
    }
}

static void test_random_maps_read_back_equal(void) {
    for (guint32 seed = 1; seed <= 12; seed++) {
        g_autoptr(Map) map = random_map_new(seed, (RandomMapOptions){.far_from_origin = seed % 2,
                                                                     .objects = true,
                                                                     .movers = true,
                                                                     .lights = true});
        g_autofree char *text = fixture_map_text(map);
        g_autoptr(Map) again = map_parse(text, strlen(text), "m", NULL);
        for (Table table = 0; table < TABLE_COUNT; table++) {
            g_assert_cmpuint(map_count(again, table), ==, map_count(map, table));
            MapCursor cursor = map_cursor(map, table);
            for (const Record *record; (record = map_cursor_next(&cursor));)
                g_assert_true(record_equal(record, map_get(again, table, record->id)));
        }
        g_autofree char *text_again = fixture_map_text(again);
        g_assert_cmpstr(text_again, ==, text);
    }
}

static void test_a_map_that_could_not_be_opened_is_not_written(void) {
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_write(scratch, "map.3dm", "old");
    const double heights[] = {NAN, INFINITY, 2e6};
    for (gsize i = 0; i < G_N_ELEMENTS(heights); i++) {
        g_autoptr(Map) map = fixture_two_rooms();
        g_autoptr(Sector) hall = record_copy(map_sector(map, "hall"), NULL);
        hall->shape.ceiling.items[0].z = heights[i];
        map_put(map, hall);
        g_autoptr(GError) error = NULL;
        g_assert_false(map_save(map, path, &error));
        g_assert_nonnull(strstr(error->message, "not written: sectors[\"hall\"].ceiling"));
        g_autofree char *left = NULL;
        g_file_get_contents(path, &left, NULL, NULL);
        g_assert_cmpstr(left, ==, "old");
    }
}

static void test_the_lowest_version_is_stamped(void) {
    g_autoptr(Map) map = fixture_two_rooms();
    Palette palette = {.count = 1};
    g_autoptr(IndexedImage) image = indexed_image_new(1, 1);
    const struct {
        Dither dither;
        PaletteOptions options;
        const char *stamp;
    } rows[] = {{DITHER_ORDERED, {0}, "\"version\": 2"},
                {DITHER_NONE, {16, 1}, "\"version\": 2"},
                {DITHER_NONE, {0}, "\"version\": 1"}};
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Texture) texture = texture_new("t", image, &palette, NULL);
        texture->dither = rows[i].dither;
        palette.options = rows[i].options;
        g_autoptr(Change) change = change_new();
        change_put(change, texture);
        change_set_palette(change, &palette);
        g_autoptr(GString) line = g_string_new(NULL);
        change_append_json(line, change);
        g_autoptr(Change) sent = change_parse(line->str, line->len, NULL);
        change_free(map_apply(map, sent));

        g_autoptr(GString) text = map_to_text(map);
        g_assert_nonnull(strstr(text->str, rows[i].stamp));
        g_autoptr(Map) again = map_parse(text->str, text->len, "m", NULL);
        g_assert_true(palette_equal(map_palette(again), &palette));
        g_assert_cmpint(map_texture(again, "t")->dither, ==, rows[i].dither);
    }
}

int main(int count, char **arguments) {
    g_test_init(&count, &arguments, NULL);
    g_test_add_func("/write/the-canonical-form", test_the_canonical_form);
    g_test_add_func("/write/numbers-are-shortest", test_numbers_are_shortest);
    g_test_add_func("/write/random-maps-read-back-equal", test_random_maps_read_back_equal);
    g_test_add_func("/write/a-map-that-could-not-be-opened-is-not-written",
                    test_a_map_that_could_not_be_opened_is_not_written);
    g_test_add_func("/write/the-lowest-version-is-stamped", test_the_lowest_version_is_stamped);
    return g_test_run();
}
