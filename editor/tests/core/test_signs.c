#include "editor/edit/clipboard/clip.h"
#include "editor/edit/records/delete.h"
#include "editor/edit/reshape/transform.h"
#include "editor/edit/signs/hang.h"
#include "editor/edit/textures/new_map.h"
#include "editor/export/played_map.h"
#include "editor/followup/signs.h"
#include "editor/kit/textures/stock.h"
#include "editor/tests/support/controls.h"
#include "editor/tests/support/workbench_3d.h"
#include "editor/tools/sign_tool.h"
#include "formats/3dm/read.h"
#include "formats/convert/original.h"
#include "formats/map/shape.h"
#include "formats/map/texture.h"
#include "formats/texture/png_file.h"

static Workbench *one_room_new(void) {
    Workbench *bench = workbench_new(map_new_stocked());
    workbench_draw_box(bench, 0, 0, 256, 192);
    return bench;
}

/* On the north wall. */
static WallSpot spot_at(const Workbench *bench, double x) {
    Wall wall = {workbench_sector_at(bench, 8, 8), 0};
    while (wall_direction(wall).x != -1)
        wall.index++;
    return wall_spot_at_eye(bench->map, wall, (Vec2){x, 192});
}

static void commit(Workbench *bench, Draft *draft) {
    g_autoptr(GError) error = NULL;
    document_commit(bench->document, draft, "Edit", NULL, &error);
    g_assert_no_error(error);
}

static char *hang(Workbench *bench, double x, const char *text) {
    g_autoptr(Sign) sign = sign_new(NULL);
    sign->text = g_strdup(text);
    g_autoptr(Draft) draft = document_draft(bench->document);
    char *id = edit_hang_sign(draft, spot_at(bench, x), sign, NULL);
    commit(bench, draft);
    workbench_select(bench, ITEM_OBJECT, id, 0);
    return id;
}

static SignBoard board_of(const Map *map, const char *id) {
    SignBoard board;
    g_assert_cmpint(sign_board_find(&map_object(map, id)->shape, &board), >=, 0);
    return board;
}

static const Texture *front_of(const Map *map, const char *id) {
    return map_texture(map, sign_own_texture(map_object(map, id)));
}

/* The front's corners show the picture's, the right way round. */
static void assert_fitted(const Map *map, const char *id) {
    const Shape *shape = &map_object(map, id)->shape;
    SignBoard board;
    int front = sign_board_find(shape, &board), width = 0, height = 0;
    g_assert_true(texture_size(front_of(map, id), &width, &height));
    TexelMapping mapping = surface_texel_mapping(&shape->walls.items[front], FACE_WALL,
                                                 vec3_from_plan(board.facing, 0));
    Vec3 top_left = vec3_from_plan(shape->outline.items[front], board.centre.z + board.size.y / 2);
    Vec3 diagonal =
        vec3_from_plan(vec2_scale(vec2_left(board.facing), board.size.x), -board.size.y);
    g_assert_cmpfloat_with_epsilon(
        remainder(vec3_dot(mapping.across, top_left) + mapping.offset.x, width), 0.5, 0.01);
    g_assert_cmpfloat_with_epsilon(
        remainder(vec3_dot(mapping.down, top_left) + mapping.offset.y, height), 0.5, 0.01);
    g_assert_cmpfloat_with_epsilon(vec3_dot(mapping.across, diagonal), width - 1, 0.01);
    g_assert_cmpfloat_with_epsilon(vec3_dot(mapping.down, diagonal), height - 1, 0.01);
}

static void assert_no_problem(const Workbench *bench) {
    g_autoptr(GPtrArray) problems = check_space(document_space(bench->document));
    g_assert_cmpstr(problems->len > 0 ? ((const Problem *)problems->pdata[0])->message : NULL, ==,
                    NULL);
}

static void test_any_text_is_drawn_within_the_wall(void) {
    static const char *const TEXTS[] = {
        "Exit", "Έξοδος\nВыход", "خروج", "<b>R&D</b>",
        "A sentence that is far too long for one line, and is wrapped at its spaces"};
    for (gsize i = 0; i < G_N_ELEMENTS(TEXTS); i++) {
        g_autoptr(Workbench) bench = one_room_new();
        g_autofree char *id = hang(bench, 2, TEXTS[i]);
        assert_fitted(bench->map, id);
        assert_no_problem(bench);
        g_assert_cmpfloat(record_bounds(map_object(bench->map, id)).low.x, >, 0);
        g_assert_true(palette_equal(map_palette(bench->map), stock_palette()));
        g_autoptr(Image) image = texture_load_png(front_of(bench->map, id), NULL);
        int inked = 0;
        for (int x = 20; x < image->width - 20; x++)
            inked += image->pixels[40 * image->width + x] != image->pixels[0];
        g_assert_cmpint(inked, >, 4);
    }
}

static void test_like_signs_share_a_texture(void) {
    g_autoptr(Workbench) bench = one_room_new();
    g_autofree char *first = hang(bench, 64, "Exit");
    g_autofree char *second = hang(bench, 192, "Exit");
    g_assert_true(front_of(bench->map, first) == front_of(bench->map, second));
    assert_no_problem(bench);
}

static void test_too_much_text_is_refused(void) {
    g_autoptr(Workbench) bench = one_room_new();
    g_autofree char *id = hang(bench, 128, "Exit");
    g_autofree char *lines = g_strnfill(200, '\n');
    g_autoptr(Draft) draft = document_draft(bench->document);
    edit_set_sign_text(draft, id, lines);
    g_autoptr(GError) error = NULL;
    g_assert_false(document_commit(bench->document, draft, "Edit", NULL, &error));
    g_assert_cmpstr(error->message, ==, "That is more lines than a sign can hold.");
    g_assert_cmpstr(map_object(bench->map, id)->sign->text, ==, "Exit");
}

static void test_editing_redraws_it_and_leaves_a_copy_alone(void) {
    g_autoptr(Workbench) bench = one_room_new();
    guint textures = map_count(bench->map, TABLE_TEXTURES);
    g_autofree char *id = hang(bench, 64, "Exit");
    g_autoptr(Map) clip = clip_new(bench->map, document_selection(bench->document), NULL);
    g_autoptr(Draft) draft = document_draft(bench->document);
    Placement along = PLACEMENT_NONE;
    along.origin.x = 112;
    document_select(bench->document, edit_paste(draft, clip, along, false, NULL, NULL));
    commit(bench, draft);
    g_autofree char *copy = g_strdup(selection_only(document_selection(bench->document)).id);
    assert_fitted(bench->map, copy);
    g_autoptr(Inspector) inspector = inspector_new(bench->document);
    inspector_refresh(inspector);
    control_set(bench, inspector, "Text", .text = "No way out");
    control_set(bench, inspector, "Background", .number = 0x3c5c94);
    control_set(bench, inspector, "Frame", .text = "steel");
    g_assert_cmpfloat(board_of(bench->map, copy).size.x, >, board_of(bench->map, id).size.x * 1.5);
    g_assert_cmpfloat_with_epsilon(board_of(bench->map, copy).centre.x, 176, 1e-4);
    g_autoptr(Image) image = texture_load_png(front_of(bench->map, copy), NULL);
    g_assert_cmphex(image->pixels[0], ==, 0xff3c5c94);
    assert_fitted(bench->map, copy);
    assert_fitted(bench->map, id);
    assert_no_problem(bench);
    g_autoptr(Draft) deleting = document_draft(bench->document);
    edit_delete_record(deleting, TABLE_OBJECTS, id);
    edit_delete_record(deleting, TABLE_OBJECTS, copy);
    commit(bench, deleting);
    assert_count(bench, TABLE_TEXTURES, textures);
}

static void test_it_reads_rightly_however_its_room_is_placed(void) {
    g_autoptr(Workbench) bench = one_room_new();
    g_autofree char *id = hang(bench, 64, "Exit");
    document_select(bench->document,
                    selection_new_of(item_of_room(workbench_sector_at(bench, 8, 8))));
    static const Vec2 AXES[][2] = {
        {{0, 1}, {-1, 0}}, {{-1, 0}, {0, 1}}, {{0.6, 0.8}, {-0.8, 0.6}}, {{2, 0}, {0, 2}}};
    for (gsize i = 0; i < G_N_ELEMENTS(AXES); i++) {
        Placement placement = PLACEMENT_NONE;
        placement.x = AXES[i][0];
        placement.y = AXES[i][1];
        g_autoptr(Draft) draft = document_draft(bench->document);
        edit_transform(draft, document_selection(bench->document), placement, i % 2);
        commit(bench, draft);
        assert_fitted(bench->map, id);
        assert_no_problem(bench);
    }
}

static void test_it_goes_with_its_wall(void) {
    g_autoptr(Workbench) bench = one_room_new();
    g_autofree char *id = hang(bench, 64, "Exit");
    workbench_drag(bench, (Vec2){208, 192}, (Vec2){208, 256});
    g_assert_cmpfloat_with_epsilon(board_of(bench->map, id).centre.y, 256, 1e-4);
    workbench_drag(bench, (Vec2){208, 256}, (Vec2){208, 160});
    g_assert_cmpfloat_with_epsilon(board_of(bench->map, id).centre.y, 160, 1e-4);
    g_assert_cmpfloat_with_epsilon(board_of(bench->map, id).centre.x, 64, 1e-4);
    assert_fitted(bench->map, id);
}

static void test_a_file_keeps_the_text_and_a_page_only_the_picture(void) {
    g_autoptr(Workbench) bench = one_room_new();
    g_autofree char *id = hang(bench, 64, "Выход \"3\"\nup");
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "signed.3dm");
    g_assert_true(document_save(bench->document, path, NULL));
    g_autoptr(Map) loaded = map_load(path, NULL);
    g_assert_cmpstr(map_object(loaded, id)->sign->text, ==, "Выход \"3\"\nup");
    g_autoptr(Map) played = played_map_new(loaded, NULL);
    g_assert_null(map_object(played, id)->sign);
    g_assert_null(map_texture(played, front_of(loaded, id)->record.id)->source);
}

static void test_a_picture_keeps_its_shape_and_the_palette(void) {
    g_autoptr(Workbench) bench = one_room_new();
    g_autoptr(Scratch) scratch = scratch_new();
    const char *path = scratch_path(scratch, "wide.png");
    g_autoptr(Image) image = image_new(900, 300);
    for (int i = 0; i < 900 * 300; i++)
        image->pixels[i] = 0xff400080 | (i % 900 / 4) << 8;
    g_autoptr(GBytes) png = png_file_encode(image);
    g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), NULL);
    g_autoptr(Draft) draft = document_draft(bench->document);
    g_autofree char *id = edit_hang_picture(draft, spot_at(bench, 128), path, NULL);
    commit(bench, draft);
    Vec2 size = board_of(bench->map, id).size;
    g_assert_cmpfloat_with_epsilon(size.x / size.y, 3, 1e-4);
    assert_fitted(bench->map, id);
    assert_no_problem(bench);
    g_assert_true(palette_equal(map_palette(bench->map), stock_palette()));

    g_file_set_contents(path, "no picture", -1, NULL);
    g_autoptr(Draft) second = document_draft(bench->document);
    g_autoptr(GError) error = NULL;
    g_assert_null(edit_hang_picture(second, spot_at(bench, 32), path, &error));
    g_assert_nonnull(strstr(error->message, "wide.png"));
}

static void test_the_tool_hangs_one_and_then_finds_it(void) {
    g_autoptr(Workbench) bench = one_room_new();
    workbench_use(bench, "sign", 0);
    workbench_click(bench, 128, 96);
    assert_count(bench, TABLE_OBJECTS, 0);
    workbench_click(bench, 100, 186);
    g_autofree char *id = sign_tool_take_request(bench->toolbox);
    g_assert_null(sign_tool_take_request(bench->toolbox));
    g_assert_true(vec2_equal(vec3_to_plan(board_of(bench->map, id).centre), (Vec2){100, 192}));
    workbench_click(bench, 104, 188);
    g_autofree char *again = sign_tool_take_request(bench->toolbox);
    g_assert_cmpstr(again, ==, id);
    workbench_look(bench, (Vec3){128, 96, 41}, (Vec3){256, 96, 41});
    for (int i = 0; i < 2; i++)
        workbench_click_3d(bench, workbench_point(bench, (Vec3){256, 80, 70}));
    assert_count(bench, TABLE_OBJECTS, 2);
    g_autofree char *in_3d = sign_tool_take_request(bench->toolbox);
    g_assert_cmpfloat(vec3_distance(board_of(bench->map, in_3d).centre, (Vec3){256, 80, 70}), <,
                      1.5);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/signs/any-text-is-drawn-within-the-wall",
                    test_any_text_is_drawn_within_the_wall);
    g_test_add_func("/signs/too-much-text-is-refused", test_too_much_text_is_refused);
    g_test_add_func("/signs/editing-redraws-it-and-leaves-a-copy-alone",
                    test_editing_redraws_it_and_leaves_a_copy_alone);
    g_test_add_func("/signs/it-reads-rightly-however-its-room-is-placed",
                    test_it_reads_rightly_however_its_room_is_placed);
    g_test_add_func("/signs/it-goes-with-its-wall", test_it_goes_with_its_wall);
    g_test_add_func("/signs/a-file-keeps-the-text-and-a-page-only-the-picture",
                    test_a_file_keeps_the_text_and_a_page_only_the_picture);
    g_test_add_func("/signs/a-picture-keeps-its-shape-and-the-palette",
                    test_a_picture_keeps_its_shape_and_the_palette);
    g_test_add_func("/signs/the-tool-hangs-one-and-then-finds-it",
                    test_the_tool_hangs_one_and_then_finds_it);
    g_test_add_func("/signs/like-signs-share-a-texture", test_like_signs_share_a_texture);
    return g_test_run();
}
