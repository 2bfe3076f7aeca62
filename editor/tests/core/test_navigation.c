/* The 3D view's camera, and the picture that it shares the document's space to draw. */
#include "editor/edit/reshape/delete_selection.h"
#include "editor/tests/support/workbench_3d.h"
#include "editor/view3d/navigation.h"

static View3d *view_of(const Workbench *bench) {
    return bench->toolbox->context.view;
}

static Vec3 assert_inside(const Workbench *bench) {
    const EditorCamera *eye = view3d_camera(view_of(bench));
    g_assert_nonnull(eye);
    g_assert_true(
        solid_contains(space_cell(document_space(bench->document), eye->sector)->solid, eye->at));
    return eye->at;
}

/* With a wall 64 thick between them. */
static Workbench *two_shut_rooms(void) {
    Workbench *bench = workbench_new(map_new());
    g_assert_null(view3d_camera(view_of(bench)));
    workbench_draw_box(bench, 0, 0, 256, 256);
    workbench_draw_box(bench, 320, 0, 576, 256);
    workbench_look(bench, (Vec3){128, 128, 64}, (Vec3){256, 128, 64});
    return bench;
}

static void test_flying(void) {
    g_autoptr(Workbench) bench = two_shut_rooms();
    navigation_fly(view_of(bench), (Vec3){-100, 0, 200}, 0, false);
    Vec3 at = assert_inside(bench);
    g_assert_cmpfloat_with_epsilon(at.x, 252, 1);
    g_assert_cmpfloat_with_epsilon(at.y, 228, 1e-6);
    navigation_fly(view_of(bench), (Vec3){0, 0, 8}, 0, true);
    g_assert_cmpfloat_with_epsilon(assert_inside(bench).x, 324, 4);
    navigation_fly(view_of(bench), (Vec3){0, 0, 900}, 0, true);
    g_assert_cmpfloat_with_epsilon(assert_inside(bench).x, 572, 1);
}

static void test_losing_the_room(void) {
    g_autoptr(Workbench) bench = two_shut_rooms();
    workbench_drag(bench, (Vec2){0, 100}, (Vec2){192, 100});
    g_assert_cmpfloat_with_epsilon(assert_inside(bench).x, 200, 1e-6);
    for (int rooms = 2; rooms > 0; rooms--) {
        assert_inside(bench);
        g_autoptr(Draft) draft = document_draft(bench->document);
        g_autoptr(Selection) room = selection_new_of(
            item_of_room(map_sector(bench->map, view3d_camera(view_of(bench))->sector)));
        edit_delete(draft, room);
        g_assert_true(document_commit(bench->document, draft, "Delete", NULL, NULL));
    }
    g_assert_null(view3d_camera(view_of(bench)));
    document_undo(bench->document);
    assert_inside(bench);
}

static void test_framing_and_orbiting(void) {
    g_autoptr(Workbench) bench = two_shut_rooms();
    workbench_use(bench, "light", 0);
    workbench_click(bench, 352, 64);
    Vec3 lamp = ((const Light *)workbench_selected(bench))->at;
    View3d *view = view_of(bench);
    navigation_frame_selection(view);
    g_assert_cmpfloat(vec3_distance(assert_inside(bench), lamp), >, 64);
    Orbit orbit = orbit_begin(view, (Vec2){0, 0});
    for (int i = 0; i < 12; i++) {
        orbit_turn(&orbit, view, (Vec2){30, i % 2 ? 10 : -10});
        assert_inside(bench);
        Transform to_view = view3d_to_view(view);
        Vec2 pixel;
        g_assert_true(view3d_project(view, &to_view, lamp, &pixel));
        g_assert_cmpfloat(vec2_distance(pixel, (Vec2){320, 240}), <, 0.01);
    }
}

static GBytes *final_picture(View3d *view) {
    const Frame *frame = NULL;
    for (bool is_final = false; !is_final;)
        frame = view3d_draw(view, 0.25, true, &is_final);
    return g_bytes_new(frame->pixels,
                       sizeof *frame->pixels * (gsize)(frame->stride * frame->height));
}

/* A refused edit replaces the space's geometry too, though listeners are not told what. */
static void test_the_picture_follows_every_change(void) {
    g_autoptr(Workbench) bench = two_shut_rooms();
    workbench_use(bench, "light", 0);
    workbench_click(bench, 192, 64);
    g_autoptr(GBytes) first = final_picture(view_of(bench));
    workbench_drag(bench, (Vec2){256, 160}, (Vec2){224, 160});
    g_autoptr(GBytes) second = final_picture(view_of(bench));
    g_assert_false(g_bytes_equal(first, second));
    g_autoptr(Sector) flat = record_copy(workbench_sector_at(bench, 64, 64), NULL);
    flat->shape.ceiling.items[0].z = -8;
    g_autoptr(Draft) draft = document_draft(bench->document);
    draft_put(draft, flat);
    g_assert_false(document_commit(bench->document, draft, "Flatten", NULL, NULL));
    g_autoptr(GBytes) refused = final_picture(view_of(bench));
    g_assert_true(g_bytes_equal(refused, second));
    document_undo(bench->document);
    g_autoptr(GBytes) undone = final_picture(view_of(bench));
    g_assert_true(g_bytes_equal(undone, first));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/navigation/flying", test_flying);
    g_test_add_func("/navigation/losing-the-room", test_losing_the_room);
    g_test_add_func("/navigation/framing-and-orbiting", test_framing_and_orbiting);
    g_test_add_func("/navigation/the-picture-follows-every-change",
                    test_the_picture_follows_every_change);
    return g_test_run();
}
