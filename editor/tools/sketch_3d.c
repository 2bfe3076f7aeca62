#include "editor/tools/sketch_3d.h"

#include "editor/edit/reshape/move_things.h"

static bool is_wall(Vec3 normal) {
    return fabs(normal.z) < 0.5;
}

SketchPlane sketch_plane_at(const ToolContext *context, bool leaves_walls) {
    const Pointer *pointer = &context->pointer;
    const Pick *hit = &pointer->hit;
    if (!pointer->view || !hit->record)
        return (SketchPlane){0};
    SketchPlane plane = {(Sector *)hit->cell->sector, hit->at.z, hit->normal,
                         leaves_walls && is_wall(hit->normal), .to_view = hit->to_view};
    if (is_wall(hit->normal))
        plane.z = shape_floor_height(&plane.ground->shape, vec3_to_plan(hit->at));
    if (plane.is_axis) {
        ToolContext on_face = *context;
        on_face.pointer.to_view = hit->to_view;
        on_face.pointer.ray = view3d_ray(context->view, &hit->to_view, pointer->pixel);
        plane.along = axis_drag_new(&on_face, hit->at, vec3_scale(hit->normal, -1));
    }
    return plane;
}

ToolContext sketch_plane_project(const SketchPlane *plane, const ToolContext *context) {
    ToolContext flat = *context;
    Pointer *pointer = &flat.pointer;
    if (!pointer->view || !plane->ground)
        return flat;
    pointer->to_view = plane->to_view;
    pointer->ray = view3d_ray(context->view, &plane->to_view, pointer->pixel);
    if (plane->is_axis) {
        pointer->at = vec3_to_plan(vec3_add_scaled(plane->along.start, plane->along.axis,
                                                   axis_drag_measure(&plane->along, &flat)));
        pointer->pixel_size = plane->along.pixel_size;
        return flat;
    }
    flat.grid.size = grid_fine_step(&context->grid);
    const Pick *hit = &pointer->hit;
    Vec3 met;
    bool meets =
        view_ray_meet_plane(pointer->ray, plane_through((Vec3){0, 0, plane->z}, VEC3_UP), &met);
    /* What lies behind a wall cannot be seen, and so is not meant. */
    bool is_hidden = meets && hit->record && hit->record->table == TABLE_SECTORS &&
                     hit->face.part == FACE_WALL &&
                     hit->distance < vec3_length(transform_point(&plane->to_view, met));
    if (meets && !is_hidden)
        pointer->at = vec3_to_plan(met);
    return flat;
}

void sketch_plane_rest(const SketchPlane *plane, Draft *draft, const Selection *made) {
    g_autoptr(GPtrArray) things = selection_list_things(made, draft_map(draft));
    if (!plane->ground || is_wall(plane->normal) || things->len == 0)
        return;
    ThingBox box = thing_box_of(things);
    Placement lift = PLACEMENT_NONE;
    lift.rise = plane->z - box.foot.z - (plane->normal.z < 0 ? box.size.z : 0);
    /* On a sloping floor they already stand as they should. */
    bool is_level = fabs(plane->normal.z) > 0.9999;
    if (lift.rise > 0 && (is_level || plane->normal.z < 0))
        edit_move_things(draft, things, lift, NULL, NULL);
}

void sketch_plane_show(const SketchPlane *plane, const GArray *marks, GArray *overlay) {
    static const Mark3dKind KINDS[] = {
        [MARK_ITEM] = MARK_3D_ITEM,     [MARK_LINE] = MARK_3D_LINE,
        [MARK_GUIDE] = MARK_3D_GUIDE,   [MARK_BAR] = MARK_3D_LINE,
        [MARK_ARROW] = MARK_3D_ARROW,   [MARK_AREA] = MARK_3D_POLYGON,
        [MARK_HANDLE] = MARK_3D_HANDLE, [MARK_TARGET] = MARK_3D_TARGET,
        [MARK_LABEL] = MARK_3D_LABEL,
    };
    for (guint i = 0; i < marks->len; i++) {
        const OverlayMark *flat = &g_array_index(marks, OverlayMark, i);
        Mark3d mark = {KINDS[flat->kind],
                       flat->role,
                       vec3_from_plan(flat->start, plane->z),
                       vec3_from_plan(flat->end, plane->z),
                       .item = flat->item,
                       .to_view = plane->to_view};
        g_strlcpy(mark.text, flat->text, sizeof mark.text);
        /* Its sides are marks of their own, so a large outline loses only its tint. */
        if (flat->area.count > (int)G_N_ELEMENTS(mark.corners))
            continue;
        for (; mark.corner_count < flat->area.count; mark.corner_count++)
            mark.corners[mark.corner_count] =
                vec3_from_plan(flat->area.items[mark.corner_count], plane->z);
        overlay_3d_add(overlay, mark);
    }
}
