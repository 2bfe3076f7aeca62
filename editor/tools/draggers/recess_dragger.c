/* Pulls a corridor out of a wall with Shift, and pushes a niche into one with Ctrl. */
#include "editor/edit/portals/windows.h"
#include "editor/edit/rooms/recess.h"
#include "editor/tools/axis_drag.h"
#include "editor/tools/dragger.h"
#include "editor/tools/face_box.h"
#include "formats/geometry/tolerance.h"

#include <glib/gi18n.h>

/* How deep a rectangle is pushed in at first. */
enum { NICHE_DEPTH = 16, CORRIDOR_DEPTH = 128 };

typedef struct RecessDrag {
    PortalArea solid; /* of the wall, round the press; it holds a reference to its sector */
    bool draws;       /* the drag gives the rectangle, and not the depth */
    Vec2 corner;
    Box2 box;
    AxisDrag along;
    double most_depth;
    Selection *made;
} RecessDrag;

static bool find_solid(const ToolContext *context, PortalArea *solid, Vec2 *point) {
    const Pointer *pointer = &context->pointer;
    if (pointer->item.kind != ITEM_WALL || !(pointer->shift || pointer->control))
        return false;
    FaceFrame frame = face_frame_of_face(pointer->hit.cell->sector, pointer->hit.face);
    *point = face_frame_from_world(&frame, pointer->hit.at);
    *solid = face_box_find_solid(pointer->hit.cell, &frame, *point);
    return true;
}

/* A usual doorway at the point, with its jambs on the plan's grid. */
static Box2 doorway_at(const ToolContext *context, const PortalArea *solid, Vec2 point) {
    ToolContext coarse = *context;
    coarse.grid.size *= 4;
    Vec2 middle = face_box_snap(&coarse, &solid->frame, solid->box, point);
    return window_usual_box(WINDOW_DOOR, &solid->frame, middle, solid->box);
}

static bool begin(ToolContext *context, G_GNUC_UNUSED const DragHandle *handle) {
    RecessDrag *drag = context->state;
    Vec2 point;
    if (!find_solid(context, &drag->solid, &point))
        return false;
    const FaceFrame *wall = &drag->solid.frame;
    record_ref(wall->sector);
    drag->draws = context->pointer.control;
    drag->corner = face_box_snap(context, wall, drag->solid.box, point);
    drag->box =
        drag->draws ? (Box2){drag->corner, drag->corner} : doorway_at(context, &drag->solid, point);
    drag->along = axis_drag_new(context, context->pointer.point, vec3_scale(wall->to_world.z, -1));
    drag->most_depth = recess_most_depth(document_map(context->document), wall, drag->box);
    return true;
}

/* A refusal on the way is not worth a message, so `error` is NULL until the drag ends. */
static void try_recess(ToolContext *context, GError **error) {
    RecessDrag *drag = context->state;
    const FaceFrame *wall = &drag->solid.frame;
    g_autoptr(Draft) draft = document_draft(context->document);
    const Map *map = draft_map(draft);
    double depth = drag->along.distance;
    if (drag->draws) {
        double most = recess_most_depth(map, wall, drag->box);
        depth = fmin(recess_is_corridor(map, wall, drag->box) ? CORRIDOR_DEPTH : NICHE_DEPTH,
                     most > TOLERANCE_ON ? most : INFINITY);
    }
    g_clear_pointer(&drag->made, selection_free);
    if (box2_size(drag->box).x >= 1 && box2_size(drag->box).y >= 1 && depth != 0) {
        drag->made = depth > 0 ? edit_add_recess(draft, wall, drag->box, depth, error)
                               : edit_add_ledge(draft, wall, drag->box, -depth);
    }
    if (!document_try(context->document, draft, error))
        g_clear_pointer(&drag->made, selection_free);
}

static void motion(ToolContext *context, G_GNUC_UNUSED GError **error) {
    RecessDrag *drag = context->state;
    Box2 box = drag->box;
    double depth = drag->along.distance;
    Vec2 point;
    if (!drag->draws) {
        axis_drag_follow(&drag->along, context, 0, context->grid.size, NULL);
        if (drag->most_depth > TOLERANCE_ON)
            drag->along.distance = fmin(drag->along.distance, drag->most_depth);
    } else if (face_box_meet(context, &drag->solid.frame, &point)) {
        drag->box =
            box2_include((Box2){drag->corner, drag->corner},
                         face_box_snap(context, &drag->solid.frame, drag->solid.box, point));
    }
    if (depth != drag->along.distance || !vec2_equal(box.low, drag->box.low) ||
        !vec2_equal(box.high, drag->box.high))
        try_recess(context, NULL);
}

/* The wall at the far end, whose arrow then sets the depth. */
static Selection *back_wall_of(const Map *map, const Selection *made, const FaceFrame *mouth) {
    g_autoptr(GPtrArray) sectors = selection_list_sectors(made, map);
    for (guint i = 0; sectors->len == 1 && (int)i < record_shape(sectors->pdata[0])->outline.count;
         i++) {
        const Sector *sector = sectors->pdata[0];
        if (vec3_dot(shape_face_plane(&sector->shape, (int)i).normal, mouth->to_world.z) > 0.999)
            return selection_new_of((Item){ITEM_WALL, sector->record.id, (int)i});
    }
    return selection_existing(made, map);
}

static void finish(ToolContext *context, GError **error) {
    RecessDrag *drag = context->state;
    if (!drag->made)
        try_recess(context, error);
    if (!drag->made)
        return;
    const Map *map = document_map(context->document);
    ItemKind kind = selection_item(drag->made, 0).kind;
    document_keep(context->document, kind == ITEM_ROOM     ? _("Add Corridor")
                                     : kind == ITEM_OBJECT ? _("Add Pier")
                                                           : _("Add Niche"));
    document_select(context->document, back_wall_of(map, drag->made, &drag->solid.frame));
}

static void clear(ToolContext *context) {
    RecessDrag *drag = context->state;
    record_unref(drag->solid.frame.sector);
    selection_free(drag->made);
}

static const char *hint(const ToolContext *context) {
    const RecessDrag *drag = context->state;
    if (!drag) {
        return context->pointer.item.kind == ITEM_WALL
                   ? _("Shift+drag for a corridor · Ctrl+drag for a niche")
                   : NULL;
    }
    if (drag->draws)
        return _("Drag out the niche · Down to the floor makes a corridor · Esc cancels");
    return drag->along.is_end_on
               ? _("Drag up to lengthen the corridor · It stops at the next room · Esc cancels")
               : _("Drag along the line · The corridor stops at the next room · Esc cancels");
}

static void show(const ToolContext *context, GArray *overlay) {
    const RecessDrag *drag = context->state;
    PortalArea solid;
    Vec2 point;
    if (drag && drag->draws) {
        face_box_show(context, &drag->solid.frame, drag->box, ROLE_ACCENT, overlay);
    } else if (drag) {
        overlay_3d_add(overlay, face_box_mark(&drag->solid.frame, drag->box, ROLE_ACCENT));
        axis_drag_show(&drag->along, context, _("Length"), 0, overlay);
    } else if (context->has_pointer && find_solid(context, &solid, &point)) {
        Vec2 corner = face_box_snap(context, &solid.frame, solid.box, point);
        overlay_3d_add(
            overlay,
            context->pointer.control
                ? (Mark3d){MARK_3D_HANDLE, ROLE_ACCENT,
                           .start = face_frame_to_world(&solid.frame, corner)}
                : face_box_mark(&solid.frame, doorway_at(context, &solid, point), ROLE_ACCENT));
    }
}

const Dragger recess_dragger = {
    .state_size = sizeof(RecessDrag),
    .begin = begin,
    .motion = motion,
    .finish = finish,
    .clear = clear,
    .hint = hint,
    .show = show,
};
