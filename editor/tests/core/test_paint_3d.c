/* Painting, aligning and lighting with the pointer in the 3D view. */
#include "editor/kit/textures/stock.h"
#include "editor/tests/support/workbench_3d.h"
#include "editor/tools/surface_commands.h"

enum { SOUTH, EAST, NORTH, WEST, FLOOR };
enum { PAINT, ALIGN };

/* The north wall of the hall is a mirror, and its east wall leads to a loft twice the size. */
static Workbench *hall_new(void) {
    Map *map = fixture_map(
        "'sectors':{'hall':{'outline':[[0,0],[300,0],[300,200],[0,200]],"
        "'floor':[{'z':0,'texture':'flagstones'}],'ceiling':[{'z':100}],"
        "'walls':[{'texture':'brick'},{},{},{'texture':'brick'}]},"
        "'loft':{'outline':[[1000,0],[1400,0],[1400,300],[1000,300]],'floor':[{'z':0}],"
        "'ceiling':[{'z':200}],'walls':[{},{},{'texture':'brick'},{}]}},"
        "'portals':{'glass':{'kind':'mirror','from':{'sector':'hall','face':'wall:2'}},"
        "'link':{'kind':'non-euclidean','scale':2,'from':{'sector':'hall','face':'wall:1'},"
        "'to':{'sector':'loft','face':'wall:0'}}},"
        "'lights':{'lamp':{'sector':'hall','at':[60,100,70]}}");
    stock_embed(map);
    return workbench_new(map);
}

static const Surface *surface_of(const Workbench *bench, const char *sector, int face) {
    return shape_face_surface(&map_sector(bench->map, sector)->shape, face);
}

static Vec2 texel_at(const Workbench *bench, const char *sector, int face, Vec3 point) {
    const Shape *shape = &map_sector(bench->map, sector)->shape;
    Facet facet = {.face = shape_face_name(shape, face),
                   .normal = shape_face_plane(shape, face).normal};
    return facet_texel(&facet, shape_face_surface(shape, face), point);
}

static void assert_brick_texel(Vec2 a, Vec2 b, double within) {
    g_assert_cmpfloat_with_epsilon(remainder(a.x - b.x, stock_find("brick")->width), 0, within);
    g_assert_cmpfloat_with_epsilon(remainder(a.y - b.y, stock_find("brick")->height), 0, within);
}

static void assert_one_step(Workbench *bench) {
    document_undo(bench->document);
    g_autofree char *text = fixture_map_text(bench->map);
    g_assert_cmpstr(text, ==, bench->first_text);
    document_redo(bench->document);
}

static Vec3 in_mirror(Vec3 point) {
    return (Vec3){point.x, 400 - point.y, point.z};
}

static void test_drop_and_fit_in_a_mirror(void) {
    g_autoptr(Workbench) bench = hall_new();
    workbench_look(bench, (Vec3){150, 100, 50}, (Vec3){150, 400, 50});
    Pointer pointer = workbench_point(bench, in_mirror((Vec3){200, 0, 30}));
    g_assert_true(toolbox_drop(bench->toolbox, pointer, TABLE_TEXTURES, "ashlar", NULL));
    g_assert_cmpstr(surface_of(bench, "hall", SOUTH)->texture, ==, "ashlar");
    g_assert_cmpstr(surface_of(bench, "hall", WEST)->texture, ==, "brick");
    assert_one_step(bench);

    toolbox_motion(bench->toolbox, pointer, NULL);
    g_auto(PointedSurface) pointed =
        pick_surface(bench->document, toolbox_pointer_3d(bench->toolbox));
    g_assert_true(surfaces_align(bench->document, &pointed, ALIGN_FIT, NULL));
    /* It reads the right way round from the room, and so backwards in the mirror. */
    g_assert_cmpfloat_with_epsilon(surface_of(bench, "hall", SOUTH)->scale.x,
                                   300.0 / stock_find("ashlar")->width, 1e-9);
}

static void test_pick_up_stroke_and_flood(void) {
    g_autoptr(Workbench) bench = hall_new();
    workbench_use(bench, "paint", PAINT);
    workbench_look(bench, (Vec3){200, 150, 50}, (Vec3){0, 0, 30});
    Pointer south = workbench_point(bench, (Vec3){60, 0, 30});
    workbench_click_3d(bench, south);
    g_assert_nonnull(bench->refusal);
    Pointer floor = workbench_point(bench, (Vec3){60, 60, 0});
    floor.control = true;
    workbench_click_3d(bench, floor);
    workbench_pull_3d(bench, south, workbench_point(bench, (Vec3){0, 60, 30}));
    g_assert_cmpstr(surface_of(bench, "hall", SOUTH)->texture, ==, "flagstones");
    g_assert_cmpstr(surface_of(bench, "hall", WEST)->texture, ==, "flagstones");
    assert_one_step(bench);

    document_undo(bench->document);
    south.shift = true;
    workbench_click_3d(bench, south);
    g_assert_cmpstr(surface_of(bench, "hall", WEST)->texture, ==, "flagstones");
    g_assert_cmpstr(surface_of(bench, "loft", NORTH)->texture, ==, "brick");
}

static void test_picture_follows_the_pointer(void) {
    g_autoptr(Workbench) bench = hall_new();
    bench->toolbox->context.grid.snaps = false;
    workbench_look(bench, (Vec3){150, 100, 50}, (Vec3){150, 400, 50});
    Vec3 from = {200, 0, 30};
    Vec3 to = {237, 0, 51};
    Vec2 held = texel_at(bench, "hall", SOUTH, from);
    Pointer start = workbench_point(bench, in_mirror(from));
    start.alt = true;
    workbench_hold_3d(bench, start, workbench_point(bench, in_mirror(to)));
    toolbox_key(bench->toolbox, TOOL_KEY_CANCEL, NULL);
    g_assert_false(document_is_modified(bench->document));
    assert_brick_texel(texel_at(bench, "hall", SOUTH, from), held, 1e-9);
    workbench_pull_3d(bench, start, workbench_point(bench, in_mirror(to)));
    assert_brick_texel(texel_at(bench, "hall", SOUTH, to), held, 0.01);
    assert_one_step(bench);

    workbench_use(bench, "paint", ALIGN);
    workbench_look(bench, (Vec3){150, 100, 50}, (Vec3){450, 100, 50});
    Transform across = space_passage(document_space(bench->document), "link")->forward->transform;
    from = (Vec3){450, 80, 40};
    to = (Vec3){450, 111, 62};
    held = texel_at(bench, "loft", NORTH, transform_point(&across, from));
    workbench_pull_3d(bench, workbench_point(bench, from), workbench_point(bench, to));
    assert_brick_texel(texel_at(bench, "loft", NORTH, transform_point(&across, to)), held, 0.01);
}

static Pointer beside(Pointer pointer, double right, double down) {
    pointer.pixel = vec2_add(pointer.pixel, (Vec2){right, down});
    return pointer;
}

static void test_handles_turn_and_scale_about_the_click(void) {
    g_autoptr(Workbench) bench = hall_new();
    workbench_use(bench, "paint", ALIGN);
    Vec3 pivot = {130, 0, 45};
    workbench_look(bench, (Vec3){130, 150, 45}, pivot);
    Vec2 texel = texel_at(bench, "hall", SOUTH, pivot);
    Pointer middle = workbench_point(bench, pivot);
    workbench_click_3d(bench, middle);
    g_assert_false(document_is_modified(bench->document));
    workbench_pull_3d(bench, beside(middle, 64, 0), beside(middle, 128, 9));
    g_assert_true(vec2_equal(surface_of(bench, "hall", SOUTH)->scale, (Vec2){2, 1}));
    assert_one_step(bench);
    workbench_pull_3d(bench, beside(middle, 64, 64), beside(middle, 32, 32));
    g_assert_true(vec2_equal(surface_of(bench, "hall", SOUTH)->scale, (Vec2){1, 0.5}));
    workbench_pull_3d(bench, beside(middle, 0, -64), beside(middle, -50, -52));
    g_assert_cmpfloat(surface_of(bench, "hall", SOUTH)->turn, ==, 45);
    assert_brick_texel(texel_at(bench, "hall", SOUTH, pivot), texel, 0.01);
}

static void test_arrows_nudge_as_it_looks(void) {
    g_autoptr(Workbench) bench = hall_new();
    workbench_look(bench, (Vec3){150, 100, 50}, (Vec3){150, 400, 50});
    Vec2 texel = texel_at(bench, "hall", SOUTH, (Vec3){200, 0, 30});
    for (int i = 0; i < 3; i++) {
        g_assert_true(toolbox_nudge(bench->toolbox, workbench_point(bench, (Vec3){200, 400, 30}),
                                    (Vec2){1, 0}, NULL));
    }
    assert_brick_texel(texel_at(bench, "hall", SOUTH, (Vec3){203, 0, 30}), texel, 1e-6);
    assert_one_step(bench);
}

static void test_wheel_lights_rooms_and_lamps(void) {
    g_autoptr(Workbench) bench = hall_new();
    workbench_look(bench, (Vec3){150, 100, 50}, (Vec3){450, 100, 50});
    Pointer pointer = workbench_point(bench, (Vec3){450, 100, 50});
    g_assert_false(toolbox_wheel(bench->toolbox, pointer, -1, NULL));
    pointer.control = true;
    for (int i = 0; i < 4; i++)
        g_assert_true(toolbox_wheel(bench->toolbox, pointer, -1, NULL));
    g_assert_cmpfloat(map_sector(bench->map, "loft")->light, ==, 224);
    g_assert_cmpfloat(map_sector(bench->map, "hall")->light, ==, 255);
    assert_one_step(bench);

    Vec3 image = in_mirror(map_light(bench->map, "lamp")->at);
    workbench_look(bench, (Vec3){150, 150, 50}, image);
    pointer = workbench_point(bench, image);
    pointer.control = true;
    toolbox_wheel(bench->toolbox, pointer, 2, NULL);
    pointer.shift = true;
    toolbox_wheel(bench->toolbox, pointer, 1, NULL);
    g_assert_cmpfloat(map_light(bench->map, "lamp")->brightness, ==, 1.25);
    g_assert_cmpfloat(map_light(bench->map, "lamp")->radius, ==, 288);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/paint/drop-and-fit", test_drop_and_fit_in_a_mirror);
    g_test_add_func("/paint/stroke-and-flood", test_pick_up_stroke_and_flood);
    g_test_add_func("/align/slide", test_picture_follows_the_pointer);
    g_test_add_func("/align/handles", test_handles_turn_and_scale_about_the_click);
    g_test_add_func("/align/nudge", test_arrows_nudge_as_it_looks);
    g_test_add_func("/light/wheel", test_wheel_lights_rooms_and_lamps);
    return g_test_run();
}
