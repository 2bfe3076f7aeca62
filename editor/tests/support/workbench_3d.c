#include "editor/tests/support/workbench_3d.h"

void workbench_look(Workbench *bench, Vec3 eye, Vec3 target) {
    const Cell *cell = space_find_cell(document_space(bench->document), eye);
    g_assert_nonnull(cell);
    Vec3 way = vec3_subtract(target, eye);
    EditorCamera camera = {cell->sector->record.id, eye, degrees_from_radians(atan2(way.y, way.x)),
                           .pitch =
                               degrees_from_radians(atan2(way.z, vec2_length(vec3_to_plan(way))))};
    view3d_place_camera(bench->toolbox->context.view, &camera);
    toolbox_aim_again(bench->toolbox);
}

Pointer workbench_point(Workbench *bench, Vec3 point) {
    Pointer pointer = {.view = bench->toolbox->context.view};
    Transform to_view = view3d_to_view(pointer.view);
    g_assert_true(view3d_project(pointer.view, &to_view, point, &pointer.pixel));
    return pointer;
}

Pointer workbench_point_at_handle(Workbench *bench, Vec3 near) {
    Pointer pointer = {.view = bench->toolbox->context.view};
    g_autoptr(GArray) overlay = toolbox_overlay_3d(bench->toolbox);
    double least = INFINITY;
    for (guint i = 0; i < overlay->len; i++) {
        const Mark3d *mark = &g_array_index(overlay, Mark3d, i);
        Vec3 at = mark->kind == MARK_3D_ARROW ? mark->end : mark->start;
        if ((mark->kind == MARK_3D_ARROW || mark->kind == MARK_3D_HANDLE ||
             mark->kind == MARK_3D_KNOB) &&
            vec3_distance(at, near) < least &&
            view3d_project(pointer.view, &mark->to_view, at, &pointer.pixel))
            least = vec3_distance(at, near);
    }
    g_assert_true(isfinite(least));
    return pointer;
}

void workbench_click_3d(Workbench *bench, Pointer pointer) {
    g_clear_error(&bench->refusal);
    toolbox_motion(bench->toolbox, pointer, NULL);
    toolbox_press(bench->toolbox, pointer, &bench->refusal);
    toolbox_release(bench->toolbox, pointer, bench->refusal ? NULL : &bench->refusal);
}

void workbench_hold_3d(Workbench *bench, Pointer from, Pointer to) {
    Pointer middle = to;
    middle.pixel = vec2_between(from.pixel, to.pixel, 0.5);
    toolbox_motion(bench->toolbox, from, NULL);
    toolbox_press(bench->toolbox, from, NULL);
    toolbox_motion(bench->toolbox, middle, NULL);
    toolbox_motion(bench->toolbox, to, NULL);
}

void workbench_pull_3d(Workbench *bench, Pointer from, Pointer to) {
    workbench_hold_3d(bench, from, to);
    g_clear_error(&bench->refusal);
    toolbox_release(bench->toolbox, to, &bench->refusal);
}
