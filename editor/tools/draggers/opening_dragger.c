/* Slides a portal's opening over its face or on to another, and resizes it by handles. */
#include "editor/edit/portals/portal_ends.h"
#include "editor/tools/dragger.h"
#include "editor/tools/face_box.h"

#include <glib/gi18n.h>

/* A handle's id counts through a grid of three by three, at the near end and then at the far. */
enum { HANDLES_AN_END = 9 };

typedef struct OpeningDrag {
    Portal *portal; /* as it was */
    bool is_far;
    FaceFrame frame; /* it holds a reference to its sector */
    Box2 box;
    Vec2 handle; /* -1, 0 or 1 each way from the middle; 0 and 0 is all of it */
    Vec2 press_at;
    Transform to_view; /* of the face that it is now on */
} OpeningDrag;

static const Opening *find_opening(const ToolContext *context, Item item, bool is_far) {
    const Passage *passage =
        item.kind == ITEM_PORTAL ? space_passage(document_space(context->document), item.id) : NULL;
    return !passage ? NULL : is_far ? passage->back : passage->forward;
}

static Box2 box_of(const Opening *opening) {
    FaceFrame frame = face_frame_of_opening(opening);
    g_auto(Outline) outline = face_frame_outline_of(&frame, &opening->polygon);
    return outline_bounds(&outline);
}

static Vec2 handle_of_id(int id) {
    int row = id % HANDLES_AN_END / 3;
    return (Vec2){id % 3 - 1, row - 1};
}

static Vec2 handle_place(Box2 box, Vec2 handle) {
    Vec2 half = vec2_scale(box2_size(box), 0.5);
    return vec2_add(box2_middle(box), (Vec2){handle.x * half.x, handle.y * half.y});
}

/* An end has handles if it is seen from its own side. */
static bool faces_eye(const ToolContext *context, const Opening *opening) {
    Transform to_view;
    return view3d_find_image(context->view, opening->cell->sector->record.id,
                             polygon_centre(&opening->polygon), &to_view) &&
           plane_distance(opening->cell->solid->faces[opening->face].plane,
                          transform_invert(&to_view).origin) > 0;
}

static void list_handles(const ToolContext *context, GArray *handles) {
    Item item = selection_only(document_selection(context->document));
    for (int end = 0; end < 2; end++) {
        const Opening *opening = find_opening(context, item, end);
        if (!opening || !faces_eye(context, opening))
            continue;
        FaceFrame frame = face_frame_of_opening(opening);
        Box2 box = box_of(opening);
        for (int id = end * HANDLES_AN_END; id < (end + 1) * HANDLES_AN_END; id++) {
            bool is_middle = vec2_length(handle_of_id(id)) == 0;
            DragHandle handle = {frame.sector->record.id,
                                 face_frame_to_world(&frame, handle_place(box, handle_of_id(id))),
                                 .is_round = is_middle,
                                 (ColourRole)opening->portal->kind,
                                 id,
                                 item,
                                 is_middle ? _("Drag to move the opening")
                                           : _("Drag to resize the opening")};
            g_array_append_val(handles, handle);
        }
    }
}

static bool is_on_far_end(const ToolContext *context) {
    const Pointer *pointer = &context->pointer;
    const Opening *back = find_opening(context, pointer->item, true);
    return back && opening_is_seen_at(back, pointer->point, pointer->ray.origin);
}

static bool begin(ToolContext *context, const DragHandle *handle) {
    OpeningDrag *drag = context->state;
    bool is_far = handle ? handle->id >= HANDLES_AN_END : is_on_far_end(context);
    const Opening *opening =
        find_opening(context, handle ? handle->item : context->pointer.item, is_far);
    if (!opening)
        return false;
    *drag = (OpeningDrag){record_ref(opening->portal),
                          is_far,
                          face_frame_of_opening(opening),
                          box_of(opening),
                          handle ? handle_of_id(handle->id) : (Vec2){0, 0},
                          .to_view = context->pointer.to_view};
    record_ref(drag->frame.sector);
    return face_box_meet(context, &drag->frame, &drag->press_at);
}

/* To the face under the pointer, as that is with the opening in its first place. */
static void move_to_other_face(OpeningDrag *drag, ToolContext *context, GError **error) {
    document_take_back(context->document);
    Pick hit = view3d_pick_face(context->view, context->pointer.pixel, NULL);
    if (!hit.record || hit.record->table != TABLE_SECTORS ||
        !filter_can_pick(context->pointer.filter, document_map(context->document), hit.record))
        return;
    FaceFrame frame = face_frame_of_face(hit.cell->sector, hit.face);
    Vec2 point = face_box_snap(context, &frame, face_frame_bounds(&frame),
                               face_frame_from_world(&frame, hit.at));
    g_autoptr(Draft) draft = document_draft(context->document);
    drag->to_view = hit.to_view;
    if (edit_move_portal_end(draft, drag->portal, drag->is_far, &frame, point, NULL))
        document_try(context->document, draft, error);
}

static void motion(ToolContext *context, GError **error) {
    OpeningDrag *drag = context->state;
    Box2 bounds = face_frame_bounds(&drag->frame);
    bool slides = vec2_length(drag->handle) == 0;
    Vec2 point;
    bool meets = face_box_meet(context, &drag->frame, &point);
    /* It stays on its wall when the pointer strays on to the floor or the ceiling. */
    bool is_off = !meets || point.x < bounds.low.x || point.x > bounds.high.x ||
                  (!face_frame_is_wall(&drag->frame) && !box2_meets(bounds, (Box2){point, point}));
    if (slides && is_off && drag->portal->kind != PORTAL_NORMAL) {
        move_to_other_face(drag, context, error);
        return;
    }
    if (!meets)
        return;
    Vec2 held = slides ? drag->box.low : handle_place(drag->box, drag->handle);
    Vec2 to = face_box_snap(context, &drag->frame, bounds,
                            vec2_add(held, vec2_subtract(point, drag->press_at)));
    g_autoptr(Draft) draft = document_draft(context->document);
    g_autoptr(Portal) portal = record_copy(drag->portal, NULL);
    PortalSide side = {draft_map(draft), portal, drag->is_far};
    if (slides)
        portal_side_shift_opening(side, drag->box, vec2_subtract(to, held));
    else
        portal_side_pull_opening(side, drag->box, drag->handle, to);
    drag->to_view = context->pointer.to_view;
    if (edit_put_portal(draft, portal, NULL))
        document_try(context->document, draft, error);
}

static void finish(ToolContext *context, G_GNUC_UNUSED GError **error) {
    const OpeningDrag *drag = context->state;
    document_keep(context->document,
                  vec2_length(drag->handle) == 0 ? _("Move Portal") : _("Reshape Opening"));
}

static void clear(ToolContext *context) {
    OpeningDrag *drag = context->state;
    record_unref(drag->portal);
    record_unref(drag->frame.sector);
}

static const char *hint(const ToolContext *context) {
    const OpeningDrag *drag = context->state;
    if (!drag)
        return context->pointer.item.kind == ITEM_PORTAL ? _("Drag to move the opening") : NULL;
    return vec2_length(drag->handle) == 0 && drag->portal->kind != PORTAL_NORMAL
               ? _("Release on this face or on another · Esc cancels")
               : _("Release to finish · Esc cancels");
}

static void show(const ToolContext *context, GArray *overlay) {
    const OpeningDrag *drag = context->state;
    const Opening *opening =
        drag ? find_opening(context, (Item){ITEM_PORTAL, drag->portal->record.id, 0}, drag->is_far)
             : NULL;
    if (!opening)
        return;
    FaceFrame frame = face_frame_of_opening(opening);
    guint first = overlay->len;
    face_box_show(context, &frame, box_of(opening), (ColourRole)drag->portal->kind, overlay);
    for (guint i = first; i < overlay->len; i++)
        g_array_index(overlay, Mark3d, i).to_view = drag->to_view;
}

const Dragger opening_dragger = {
    .state_size = sizeof(OpeningDrag),
    .list_handles = list_handles,
    .begin = begin,
    .motion = motion,
    .finish = finish,
    .clear = clear,
    .hint = hint,
    .show = show,
};
