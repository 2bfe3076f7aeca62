/* Outlines, cuts, holes and repeats. */
#include "editor/edit/groups/grouping.h"
#include "editor/edit/objects/repeat.h"
#include "editor/tests/support/workbench.h"
#include "editor/tools/repeat_tool.h"
#include "formats/map/groups.h"
#include "formats/map/shape.h"

enum { BOX, WEDGE, DOME = 5, OUTLINE, CUT, HOLE };

static Workbench *bench_with_hall(void) {
    Workbench *bench = workbench_new(map_new());
    workbench_draw_box(bench, -512, -512, 512, 512);
    return bench;
}

static void click_outline(Workbench *bench, int mode, const Vec2 *points, int count) {
    workbench_use(bench, "object", mode);
    for (int i = 0; i <= count; i++)
        workbench_click(bench, points[i % count].x, points[i % count].y);
}

static double objects_area(const Workbench *bench) {
    g_autoptr(GPtrArray) objects = map_list(bench->map, TABLE_OBJECTS);
    double area = 0;
    for (guint i = 0; i < objects->len; i++)
        area += outline_area(&record_shape(objects->pdata[i])->outline);
    return area;
}

static const Object *object_at(const Workbench *bench, double x, double y) {
    MapCursor cursor = map_cursor(bench->map, TABLE_OBJECTS);
    for (const Object *object; (object = map_cursor_next(&cursor));)
        if (outline_contains(&object->shape.outline, (Vec2){x, y}))
            return object;
    return NULL;
}

static double top_at(const Workbench *bench, double x, double y) {
    g_assert_nonnull(object_at(bench, x, y));
    return shape_ceiling_height(&object_at(bench, x, y)->shape, (Vec2){x, y});
}

/* The column of its picture that an object's wall shows at a point of it. */
static double texel_across(const Workbench *bench, Vec2 point) {
    const Shape *shape = &object_at(bench, point.x, point.y)->shape;
    for (int i = 0; i < shape->outline.count; i++) {
        Plane plane = shape_face_plane(shape, i);
        TexelMapping mapping =
            surface_texel_mapping(&shape->walls.items[i], FACE_WALL, vec3_scale(plane.normal, -1));
        if (fabs(plane_distance(plane, vec3_from_plan(point, 0))) < 1e-9)
            return (vec3_dot(mapping.across, vec3_from_plan(point, 0)) + mapping.offset.x) *
                   shape->walls.items[i].scale.x;
    }
    g_assert_not_reached();
}

static const Vec2 ELL[] = {{64, 64}, {64, 256}, {128, 256}, {128, 128}, {256, 128}, {256, 64}};

static void test_concave_outline(void) {
    g_autoptr(Workbench) bench = bench_with_hall();
    click_outline(bench, OUTLINE, ELL, 6);
    g_assert_no_error(bench->refusal);
    assert_count(bench, TABLE_OBJECTS, 2);
    g_assert_cmpint(selection_only(document_selection(bench->document)).kind, ==, ITEM_GROUP);
    g_assert_cmpfloat(objects_area(bench), ==, 192 * 64 + 128 * 64);
    g_assert_cmpfloat(top_at(bench, 100, 200), ==, 32);
    g_assert_cmpfloat_with_epsilon(
        texel_across(bench, (Vec2){128, 138}) - texel_across(bench, (Vec2){138, 128}), 20, 1e-6);
    document_undo(bench->document);
    assert_count(bench, TABLE_OBJECTS, 0);
    assert_count(bench, TABLE_GROUPS, 0);
    click_outline(bench, OUTLINE, (Vec2[]){{0, 0}, {128, 128}, {128, 0}, {0, 128}}, 4);
    g_assert_nonnull(bench->refusal);
    assert_count(bench, TABLE_OBJECTS, 0);
}

static void test_hole(void) {
    g_autoptr(Workbench) bench = bench_with_hall();
    workbench_sketch(bench, "object", WEDGE, (Vec2){64, 64}, (Vec2){320, 256});
    click_outline(bench, HOLE, (Vec2[]){{128, 128}, {192, 128}, {192, 192}, {128, 192}}, 4);
    g_assert_no_error(bench->refusal);
    g_assert_cmpfloat(objects_area(bench), ==, 256 * 192 - 64 * 64);
    g_assert_null(object_at(bench, 160, 160));
    g_assert_cmpfloat_with_epsilon(top_at(bench, 256, 160), 24, 1e-6);
    assert_count(bench, TABLE_GROUPS, 1);
}

static void test_cut_keeps_slopes_and_motion(void) {
    g_autoptr(Workbench) bench = bench_with_hall();
    workbench_sketch(bench, "object", DOME, (Vec2){64, 64}, (Vec2){320, 256});
    g_autoptr(Object) dome = record_copy(workbench_selected(bench), NULL);
    dome->motion = motion_new();
    dome->motion->spin = 30;
    g_autoptr(Draft) draft = document_draft(bench->document);
    draft_put(draft, dome);
    g_assert_true(document_commit(bench->document, draft, "Spin", NULL, NULL));
    double area = objects_area(bench);
    workbench_sketch(bench, "object", CUT, (Vec2){128, 0}, (Vec2){224, 320});
    assert_count(bench, TABLE_OBJECTS, 2);
    g_assert_cmpfloat_with_epsilon(objects_area(bench), area, 0.01);
    const Object *west = object_at(bench, 100, 160), *east = object_at(bench, 280, 160);
    g_assert_true(west != east);
    for (int x = 100; x < 300; x += 20)
        g_assert_cmpfloat(top_at(bench, x, 150), ==,
                          shape_ceiling_height(&dome->shape, (Vec2){x, 150}));
    g_assert_cmpint(west->shape.ceiling.count, <, dome->shape.ceiling.count);
    g_assert_nonnull(west->motion->group);
    g_assert_cmpstr(west->motion->group, ==, east->motion->group);
    g_assert_true(east->motion->has_pivot);
    g_assert_cmpfloat_with_epsilon(east->motion->pivot.x, 192, 1e-6);
    workbench_sketch(bench, "object", CUT, (Vec2){-128, 0}, (Vec2){-128, 320});
    g_assert_nonnull(bench->refusal);
}

static void link_selection(Workbench *bench) {
    g_autoptr(Draft) draft = document_draft(bench->document);
    edit_link_groups(draft, document_selection(bench->document));
    g_assert_true(document_commit(bench->document, draft, "Link", NULL, NULL));
}

static void test_cut_group(void) {
    g_autoptr(Workbench) bench = bench_with_hall();
    click_outline(bench, OUTLINE, ELL, 6);
    link_selection(bench);
    workbench_sketch(bench, "object", CUT, (Vec2){96, 0}, (Vec2){96, 320});
    assert_count(bench, TABLE_GROUPS, 2);
    const char *west = object_at(bench, 70, 200)->record.group;
    const char *east = object_at(bench, 120, 200)->record.group;
    g_assert_cmpfloat(group_bounds(bench->map, west).high.x, ==, 96);
    g_assert_cmpfloat(group_bounds(bench->map, east).low.x, ==, 96);
    g_assert_null(map_group(bench->map, west)->prefab);
    g_assert_null(map_group(bench->map, east)->prefab);
}

static void begin_repeat(Workbench *bench, RepeatMode mode) {
    repeat_tool_begin(bench->toolbox, NULL);
    toolbox_choose_mode(bench->toolbox, mode);
}

static void test_stairs(void) {
    g_autoptr(Workbench) bench = bench_with_hall();
    workbench_sketch(bench, "object", BOX, (Vec2){64, 64}, (Vec2){96, 128});
    begin_repeat(bench, REPEAT_LINE);
    workbench_set_option(bench, "Spacing", 32);
    workbench_set_option(bench, "Rise", 12);
    toolbox_motion(bench->toolbox, (Pointer){{400, 100}, .pixel_size = 1}, NULL);
    assert_count(bench, TABLE_OBJECTS, 11);
    toolbox_key(bench->toolbox, TOOL_KEY_CANCEL, NULL);
    assert_count(bench, TABLE_OBJECTS, 1);
    g_assert_true(repeat_tool_is_done(bench->toolbox));
    begin_repeat(bench, REPEAT_LINE);
    workbench_click(bench, 900, 100);
    g_assert_nonnull(bench->refusal);
    assert_count(bench, TABLE_OBJECTS, 1);
    workbench_click(bench, 210, 100);
    assert_count(bench, TABLE_OBJECTS, 5);
    for (int i = 0; i < 5; i++)
        g_assert_cmpfloat(top_at(bench, 80 + 32 * i, 100), ==, 32 + 12 * i);
    document_undo(bench->document);
    assert_count(bench, TABLE_OBJECTS, 1);
}

static void test_linked_circle(void) {
    g_autoptr(Workbench) bench = bench_with_hall();
    click_outline(bench, OUTLINE, ELL, 6);
    link_selection(bench);
    g_autofree char *prefab = g_strdup(((const Group *)workbench_selected(bench))->prefab);
    begin_repeat(bench, REPEAT_CIRCLE);
    workbench_set_option(bench, "Count", 4);
    workbench_click(bench, 0, 0);
    g_autoptr(GPtrArray) copies = prefab_list_copies(bench->map, prefab);
    g_assert_cmpuint(copies->len, ==, 4);
    g_assert_nonnull(object_at(bench, -100, -240));
    g_assert_null(object_at(bench, -240, -240));
    g_assert_cmpuint(selection_count(document_selection(bench->document)), ==, 4);
}

static void test_rooms(void) {
    g_autoptr(Workbench) bench = workbench_new(map_new());
    workbench_draw_box(bench, 0, 0, 128, 128);
    begin_repeat(bench, REPEAT_LINE);
    workbench_set_option(bench, "Count", 3);
    workbench_set_option(bench, "Rise", 16);
    workbench_click(bench, 320, 64);
    assert_count(bench, TABLE_PORTALS, 2);
    g_assert_cmpfloat(workbench_sector_at(bench, 320, 64)->shape.floor.items[0].z, ==, 32);
}

static void test_patterns(void) {
    RepeatPattern arc = {true, {100, 0}, {0, 0}, .count = 3, .degrees = 180};
    Placement last = repeat_placement(&arc, 2);
    g_assert_true(vec2_equal(placement_point(last, arc.start), (Vec2){-100, 0}));
    g_assert_true(vec2_equal(last.x, (Vec2){1, 0}));
    arc.degrees = 360;
    arc.spacing = 60;
    g_assert_cmpint(repeat_count(&arc), ==, 10);
    g_assert_cmpfloat_with_epsilon(placement_point(repeat_placement(&arc, 5), arc.start).x, -100,
                                   1e-6);
    arc.spacing = 1e-9;
    g_assert_cmpint(repeat_count(&arc), ==, REPEAT_MOST);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/object-shapes/concave-outline", test_concave_outline);
    g_test_add_func("/object-shapes/hole", test_hole);
    g_test_add_func("/object-shapes/cut-keeps-slopes-and-motion", test_cut_keeps_slopes_and_motion);
    g_test_add_func("/object-shapes/cut-group", test_cut_group);
    g_test_add_func("/repeat/stairs", test_stairs);
    g_test_add_func("/repeat/linked-circle", test_linked_circle);
    g_test_add_func("/repeat/rooms", test_rooms);
    g_test_add_func("/repeat/patterns", test_patterns);
    return g_test_run();
}
