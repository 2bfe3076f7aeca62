#include "editor/face/face_tool.h"

#include "editor/face/face_edits.h"
#include "editor/tools/pick.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

static const ToolMode MODES[] = {
    [FACE_MODE_ADJUST] = {N_("Adjust"), "enfilade-select-symbolic",
                          N_("Drag heights, bands and openings")},
    [FACE_MODE_DOOR] = {N_("Door"), "enfilade-rectangle-symbolic", N_("A rectangular opening")},
    [FACE_MODE_ARCH] = {N_("Arch"), "enfilade-arch-symbolic", N_("A round-headed opening")},
    [FACE_MODE_CIRCLE] = {N_("Circle"), "enfilade-circle-symbolic", N_("A round opening")},
    [FACE_MODE_DRAW] = {N_("Draw"), "enfilade-draw-symbolic", N_("An opening of any convex shape")},
    [FACE_MODE_BAND] = {N_("Band"), "enfilade-band-symbolic",
                        N_("Divide a wall, so that its top can have another texture")},
};

static void take_hold(ToolContext *context, FaceViewHit hit) {
    FaceGesture *gesture = context->state;
    record_unref(gesture->hit.portal);
    gesture->hit = hit;
    if (hit.portal)
        record_ref(hit.portal);
}

static void clear(ToolContext *context) {
    FaceGesture *gesture = context->state;
    take_hold(context, (FaceViewHit){0});
    g_free(gesture->points.items);
    *gesture = (FaceGesture){0};
}

static void end_gesture(ToolContext *context) {
    document_take_back(context->document);
    clear(context);
}

static bool is_busy(const ToolContext *context) {
    const FaceGesture *gesture = context->state;
    return gesture->is_held || gesture->points.count > 0;
}

static bool try_edit(ToolContext *context, char **made, GError **error) {
    g_autoptr(Draft) draft = document_draft(context->document);
    if (face_edit(context, draft, made, error))
        return document_try(context->document, draft, error);
    g_clear_pointer(&draft, draft_free);
    document_take_back(context->document);
    return false;
}

static void finish(ToolContext *context, GError **error) {
    g_autofree char *made = NULL;
    bool is_kept = try_edit(context, &made, error);
    if (is_kept)
        document_keep(context->document, face_edit_label(context));
    end_gesture(context);
    if (is_kept)
        context->mode = FACE_MODE_ADJUST;
    if (is_kept && made)
        document_select(context->document, selection_new_of((Item){ITEM_PORTAL, made, 0}));
}

static void finish_drawing(ToolContext *context, GError **error) {
    FaceGesture *gesture = context->state;
    take_hold(context, face_view_hit_find_opening(context->subject, context->document,
                                                  outline_centre(&gesture->points)));
    finish(context, error);
}

static void add_point(ToolContext *context, GError **error) {
    FaceGesture *gesture = context->state;
    Vec2 point = face_snap(context, context->pointer.at);
    const Vec2 *points = gesture->points.items;
    int count = gesture->points.count;
    if (count >= 3 &&
        vec2_distance(points[0], point) < PICK_REACH_PIXELS * context->pointer.pixel_size) {
        finish_drawing(context, error);
    } else if (count == 0 || !vec2_equal(points[count - 1], point)) {
        gesture->points.items = g_renew(Vec2, gesture->points.items, count + 1);
        gesture->points.items[gesture->points.count++] = point;
    }
}

static void select_hit(const ToolContext *context) {
    const FaceGesture *gesture = context->state;
    const ViewedFace *viewed = context->subject;
    Item face = viewed->face.part == FACE_WALL
                    ? (Item){ITEM_WALL, viewed->sector, viewed->face.index}
                    : (Item){ITEM_SECTOR, viewed->sector, 0};
    const Portal *portal = gesture->hit.portal;
    document_select(context->document,
                    selection_new_of(portal ? (Item){ITEM_PORTAL, portal->record.id, 0} : face));
}

static void press(ToolContext *context, GError **error) {
    FaceGesture *gesture = context->state;
    if (gesture->is_held ||
        !viewed_face_frame(context->subject, document_map(context->document)).sector)
        return;
    if (context->mode == FACE_MODE_DRAW) {
        add_point(context, error);
        return;
    }
    gesture->press_at = context->pointer.at;
    take_hold(
        context,
        context->mode == FACE_MODE_ADJUST
            ? face_view_hit_find(context->subject, context->document, &context->pointer)
            : face_view_hit_find_opening(context->subject, context->document, context->pointer.at));
    select_hit(context);
    gesture->is_held = true;
}

static void motion(ToolContext *context, G_GNUC_UNUSED GError **error) {
    FaceGesture *gesture = context->state;
    gesture->has_moved |=
        gesture->is_held && vec2_distance(context->pointer.at, gesture->press_at) >
                                DRAG_THRESHOLD_PIXELS * context->pointer.pixel_size;
    if (gesture->has_moved) {
        /* A refusal in the middle of a drag is not worth a message. */
        g_autofree char *made = NULL;
        try_edit(context, &made, NULL);
    }
}

static void release(ToolContext *context, GError **error) {
    FaceGesture *gesture = context->state;
    if (gesture->is_held && (gesture->has_moved || context->mode != FACE_MODE_ADJUST))
        finish(context, error);
    else if (gesture->is_held)
        end_gesture(context);
}

static bool take_key(ToolContext *context, ToolKey key, GError **error) {
    FaceGesture *gesture = context->state;
    if (key == TOOL_KEY_CANCEL && is_busy(context)) {
        end_gesture(context);
    } else if (key == TOOL_KEY_CANCEL && context->mode != FACE_MODE_ADJUST) {
        context->mode = FACE_MODE_ADJUST;
    } else if (key == TOOL_KEY_CANCEL || gesture->points.count == 0) {
        return false;
    } else if (key == TOOL_KEY_BACK) {
        gesture->points.count--;
    } else if (gesture->points.count < 3) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("An opening needs three corners or more. Click another, or press Esc."));
    } else {
        finish_drawing(context, error);
    }
    return true;
}

static FaceViewHit find_pointed(const ToolContext *context) {
    const FaceGesture *gesture = context->state;
    return context->has_pointer && context->mode == FACE_MODE_ADJUST && !gesture->is_held
               ? face_view_hit_find(context->subject, context->document, &context->pointer)
               : (FaceViewHit){0};
}

static const char *hint(const ToolContext *context) {
    const FaceGesture *gesture = context->state;
    static const char *const ADJUSTING[] = {
        [HIT_NONE] = N_("Drag a wall's top or bottom, a band or an opening"),
        [HIT_FLOOR] = N_("Drag to move the room's floor"),
        [HIT_CEILING] = N_("Drag to move the room's ceiling"),
        [HIT_BAND] = N_("Drag the band, or off the wall to remove it · Shift for the whole room"),
        [HIT_OPENING] = N_("Drag the opening to move it, or a handle to resize it"),
    };
    switch (context->mode) {
    case FACE_MODE_ADJUST:
        return _(ADJUSTING[(gesture->is_held ? gesture->hit : find_pointed(context)).kind]);
    case FACE_MODE_DRAW:
        return _("Click each corner of the opening · Enter closes · Backspace takes one back");
    case FACE_MODE_BAND:
        return _("Click a wall where the band begins · Shift for the whole room");
    default:
        return _("Click or drag: an opening takes this shape; a solid face opens to the room "
                 "behind, or becomes a mirror");
    }
}

static void show(const ToolContext *context, GArray *overlay) {
    const FaceGesture *gesture = context->state;
    Vec2 aim = face_snap(context, context->pointer.at);
    bool aims = context->has_pointer && !gesture->is_held;
    FaceViewHit band = {HIT_BAND, .height = aim.y};
    bool aims_band = aims && context->mode == FACE_MODE_BAND &&
                     ((const ViewedFace *)context->subject)->face.part == FACE_WALL;
    face_view_hit_show(context->subject, context->document,
                       aims_band ? band : find_pointed(context), overlay);
    const Vec2 *points = gesture->points.items;
    for (int i = 0; i < gesture->points.count; i++) {
        overlay_add(overlay,
                    (OverlayMark){MARK_LINE, ROLE_ACCENT, points[i],
                                  .end = i + 1 < gesture->points.count ? points[i + 1] : aim});
        overlay_add(overlay, (OverlayMark){MARK_HANDLE, ROLE_ACCENT, .start = points[i]});
    }
    if (aims && context->mode != FACE_MODE_ADJUST && !aims_band)
        overlay_add(overlay, (OverlayMark){MARK_HANDLE, ROLE_ACCENT, .start = aim});
}

const Tool face_tool = {
    .name = "face",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .state_size = sizeof(FaceGesture),
    .press = press,
    .motion = motion,
    .release = release,
    .key = take_key,
    .is_busy = is_busy,
    .clear = clear,
    .hint = hint,
    .show = show,
};
