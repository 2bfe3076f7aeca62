/* The edits that the 3D view's drags make. */
#include "editor/edit/geometry/faces.h"
#include "editor/edit/objects/objects.h"
#include "editor/edit/portals/portals.h"
#include "editor/edit/portals/windows.h"
#include "editor/edit/reshape/move_things.h"
#include "editor/edit/reshape/push_face.h"
#include "editor/edit/rooms/draw.h"
#include "editor/edit/rooms/recess.h"
#include "editor/tests/support/workbench.h"

static void commit(Workbench *bench, Draft *draft) {
    g_autoptr(GError) error = NULL;
    document_commit(bench->document, draft, "Edit", NULL, &error);
    g_assert_no_error(error);
    draft_free(draft);
}

static void draw(Workbench *bench, Box2 box, DrawKind kind) {
    g_auto(Outline) outline = window_new(WINDOW_DOOR, box);
    Draft *draft = document_draft(bench->document);
    selection_free(edit_draw(draft, (EditScope){0}, &outline, kind, 16, NULL));
    commit(bench, draft);
}

static double floor_at(const Workbench *bench, double x, double y) {
    return shape_floor_height(&workbench_sector_at(bench, x, y)->shape, (Vec2){x, y});
}

static void test_a_floor_is_raised_round_its_platform(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    draw(bench, (Box2){{96, 96}, {160, 160}}, DRAW_PLATFORM);
    g_autoptr(GPtrArray) floor =
        cap_list_sectors(bench->map, workbench_sector_at(bench, 16, 16), FACE_FLOOR);
    Draft *draft = document_draft(bench->document);
    edit_raise_caps(draft, floor, FACE_FLOOR, 8);
    commit(bench, draft);
    g_assert_cmpfloat(floor_at(bench, 16, 16), ==, 8);
    g_assert_cmpfloat(floor_at(bench, 240, 240), ==, 8);
    g_assert_cmpfloat(floor_at(bench, 128, 128), ==, 16);
    g_assert_cmpfloat(floor_at(bench, 300, 128), ==, 16);
}

static void test_a_tilt_keeps_the_opposite_side(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    g_autoptr(GPtrArray) floor =
        cap_list_sectors(bench->map, map_sector(bench->map, "hall"), FACE_FLOOR);
    CapSide sides[CAP_SIDE_COUNT];
    cap_find_sides(floor, FACE_FLOOR, sides);
    for (int i = 0; i < CAP_SIDE_COUNT; i++) {
        g_assert_cmpfloat(vec3_distance(sides[i].start, sides[i].end), ==, 256);
        g_autoptr(Draft) draft = document_draft(bench->document);
        edit_tilt_caps(draft, floor, FACE_FLOOR, &sides[i], 48);
        const Shape *shape = &map_sector(bench->map, "hall")->shape;
        g_assert_cmpfloat(shape_floor_height(shape, vec3_to_plan(sides[i].end)), ==, 48);
        g_assert_cmpfloat(shape_floor_height(shape, vec3_to_plan(sides[(i + 2) % 4].end)), ==, 0);
    }
}

static void test_an_objects_face_leaves_its_neighbours_planes(void) {
    g_autoptr(Workbench) bench = workbench_new(
        fixture_map("'sectors':{'a':{'outline':[[0,0],[256,0],[256,256],[0,256]],'floor':[{'z':0}],"
                    "'ceiling':[{'z':128}]}},'objects':{'prow':{'sector':'a','floor':[{'z':0}],"
                    "'outline':[[64,64],[128,64],[96,96]],'ceiling':[{'z':32}]}}"));
    g_autoptr(Object) prow = record_ref(map_object(bench->map, "prow"));
    g_autoptr(Draft) draft = document_draft(bench->document);
    g_assert_true(edit_push_object_face(draft, prow, (FaceName){FACE_WALL, 0}, 16, NULL));
    const Vec2 *points = map_object(bench->map, "prow")->shape.outline.items;
    g_assert_true(vec2_equal(points[0], (Vec2){48, 48}) && vec2_equal(points[1], (Vec2){144, 48}));
    g_assert_false(edit_push_object_face(draft, prow, (FaceName){FACE_CEILING, 0}, -40, NULL));
}

static Selection *dig(Workbench *bench, int wall, Box2 box, double depth) {
    Draft *draft = document_draft(bench->document);
    FaceFrame frame =
        face_frame_of_face(map_sector(bench->map, "hall"), (FaceName){FACE_WALL, wall});
    Selection *made = edit_add_recess(
        draft, &frame, box, fmin(depth, recess_most_depth(bench->map, &frame, box)), NULL);
    commit(bench, draft);
    return made;
}

static void test_a_corridor_stops_at_the_next_room(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    draw(bench, (Box2){{0, 384}, {256, 512}}, DRAW_ROOM);
    g_autoptr(Selection) made = dig(bench, 2, (Box2){{96, 0}, {160, 96}}, 1000);
    g_assert_cmpint(selection_only(made).kind, ==, ITEM_ROOM);
    g_assert_cmpfloat(selection_bounds(made, bench->map).high.y, ==, 384);
    const Sector *corridor = workbench_sector_at(bench, 128, 320);
    g_assert_cmpfloat(shape_level(&corridor->shape, FACE_CEILING), ==, 96);
    g_assert_cmpint(space_cell(document_space(bench->document), corridor->record.id)->opening_count,
                    ==, 2);
}

static void test_niches_open_over_each_other_and_under_a_mirror(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    FaceFrame wall = face_frame_of_face(map_sector(bench->map, "hall"), (FaceName){FACE_WALL, 2});
    Draft *draft = document_draft(bench->document);
    g_free(edit_add_mirror(draft, &(PortalArea){wall, .box = {{96, 112}, {160, 144}}}, NULL));
    commit(bench, draft);
    selection_free(dig(bench, 2, (Box2){{96, 32}, {160, 56}}, 16));
    selection_free(dig(bench, 2, (Box2){{96, 64}, {160, 96}}, 24));
    g_assert_cmpint(space_cell(document_space(bench->document), "hall")->opening_count, ==, 4);
    g_assert_null(dig(bench, 2, (Box2){{80, 100}, {120, 120}}, 16));
    g_assert_cmpstr(workbench_first_gap(bench), ==, NULL);
}

static GPtrArray *add_box(Workbench *bench, Box2 box, double low, double height) {
    Draft *draft = document_draft(bench->document);
    g_auto(Outline) outline = window_new(WINDOW_DOOR, box);
    g_autoptr(Object) object =
        object_new_in(draft, map_sector(bench->map, "hall"), "box",
                      shape_new_prism(outline.items, 4, low, low + height), NULL);
    draft_put(draft, object);
    commit(bench, draft);
    g_autoptr(Selection) made = selection_new_of((Item){ITEM_OBJECT, object->record.id, 0});
    return selection_list_things(made, bench->map);
}

static void test_things_drop_on_to_what_is_under_them(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    g_ptr_array_unref(add_box(bench, (Box2){{64, 64}, {128, 128}}, 0, 24));
    g_autoptr(GPtrArray) over = add_box(bench, (Box2){{120, 120}, {136, 136}}, 80, 8);
    g_autoptr(GPtrArray) beside = add_box(bench, (Box2){{128, 64}, {144, 80}}, 80, 8);
    g_assert_cmpfloat(things_find_support(bench->map, over), ==, 24);
    g_assert_cmpfloat(things_find_support(bench->map, beside), ==, 0);
}

static ThingBox rest(const Workbench *bench, const GPtrArray *things, Vec3 at, Vec3 normal) {
    const Space *space = document_space(bench->document);
    const Sector *hall = map_sector(bench->map, "hall");
    Footing footing = footing_of(space, things);
    SurfacePoint surface = {&hall->record, hall, .at = at, .normal = normal};
    return thing_box_placed(&footing.box, footing_rest_on(&footing, space, &surface, 0, 8));
}

static void test_things_rest_on_floors_walls_and_ceilings(void) {
    g_autoptr(Workbench) bench = workbench_new(fixture_two_rooms());
    g_autoptr(GPtrArray) crate = add_box(bench, (Box2){{64, 64}, {96, 96}}, 0, 32);
    g_assert_cmpfloat(
        vec3_distance(rest(bench, crate, (Vec3){3, 250, 0}, VEC3_UP).foot, (Vec3){16, 240, 0}), ==,
        0);
    g_assert_cmpfloat(rest(bench, crate, (Vec3){0, 99, 12}, (Vec3){1, 0, 0}).foot.z, ==, 0);
    g_assert_cmpfloat(rest(bench, crate, (Vec3){99, 99, 160}, (Vec3){0, 0, -1}).foot.z, ==, 128);
    g_autoptr(GPtrArray) picture = add_box(bench, (Box2){{64, 0}, {112, 2}}, 48, 32);
    ThingBox hung = rest(bench, picture, (Vec3){0, 128, 80}, (Vec3){1, 0, 0});
    g_assert_cmpfloat(vec3_distance(hung.foot, (Vec3){1, 128, 64}), ==, 0);
    g_assert_cmpfloat(thing_box_reach(&hung, (Vec2){0, 1}), ==, 24);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pushing/a-floor-is-raised-round-its-platform",
                    test_a_floor_is_raised_round_its_platform);
    g_test_add_func("/pushing/a-tilt-keeps-the-opposite-side", test_a_tilt_keeps_the_opposite_side);
    g_test_add_func("/pushing/an-objects-face-leaves-its-neighbours-planes",
                    test_an_objects_face_leaves_its_neighbours_planes);
    g_test_add_func("/pushing/a-corridor-stops-at-the-next-room",
                    test_a_corridor_stops_at_the_next_room);
    g_test_add_func("/pushing/niches-open-over-each-other-and-under-a-mirror",
                    test_niches_open_over_each_other_and_under_a_mirror);
    g_test_add_func("/pushing/things-drop-on-to-what-is-under-them",
                    test_things_drop_on_to_what_is_under_them);
    g_test_add_func("/pushing/things-rest-on-floors-walls-and-ceilings",
                    test_things_rest_on_floors_walls_and_ceilings);
    return g_test_run();
}
