#include "editor/edit/styles/style.h"
#include "editor/edit/textures/new_map.h"
#include "editor/tests/support/workbench.h"
#include "editor/workspace/style_library.h"
#include "editor/workspace/texture_groups.h"

static void test_saved_styles_return_and_damaged_ones_are_named(void) {
    g_autoptr(Workbench) bench = workbench_new(map_new_stocked());
    workbench_draw_box(bench, 0, 0, 256, 256);
    g_autoptr(Map) style = style_new_from_room(bench->map, workbench_sector_at(bench, 8, 8));
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *folder = g_path_get_dirname(scratch_path(scratch, "any"));
    g_assert_true(style_library_save(style, folder, "Tea/room <1>", NULL));
    g_file_set_contents(scratch_path(scratch, "torn.3dm"), "{\"format\": \"enfilade-3dm\", ", -1,
                        NULL);
    g_file_set_contents(scratch_path(scratch, "bare.3dm"),
                        "{\"format\": \"enfilade-3dm\", \"version\": 1}", -1, NULL);

    g_autoptr(GString) complaints = g_string_new(NULL);
    g_autoptr(GArray) styles = style_library_load(folder, complaints);
    int built_in = 0;
    room_style_list(&built_in);
    g_assert_cmpuint(styles->len, ==, built_in + 1);
    const NamedStyle *own = &g_array_index(styles, NamedStyle, built_in);
    g_assert_cmpstr(own->title, ==, "Tea/room <1>");
    g_assert_true(record_equal(style_sector(own->style), style_sector(style)));
    g_assert_nonnull(strstr(complaints->str, "torn.3dm:1:"));
    g_assert_nonnull(strstr(complaints->str, "bare.3dm: a style needs a room"));
}

static void test_textures_are_found_by_name_family_or_colour(void) {
    g_assert_cmpint(texture_search_rank("brick", "brick"), >,
                    texture_search_rank("brick-grey", "brick"));
    g_assert_cmpint(texture_search_rank("brick-grey", "brick"), >,
                    texture_search_rank("plaster", "brick"));
    g_assert_cmpint(texture_search_rank("parquet", "wood"), >, 0);
    g_assert_cmpint(texture_search_rank("grass", "wood"), ==, 0);
    g_autofree char *colour = texture_search_colour(" #C8A0B4");
    g_assert_cmpstr(colour, ==, "colour-c8a0b4");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/style-library/saved-styles-return-and-damaged-ones-are-named",
                    test_saved_styles_return_and_damaged_ones_are_named);
    g_test_add_func("/texture-groups/textures-are-found-by-name-family-or-colour",
                    test_textures_are_found_by_name_family_or_colour);
    return g_test_run();
}
