#include "editor/face/face_tool.h"

#include "editor/face/face_edits.h"
#include "editor/tools/pick.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

const ToolMode FACE_MODES[] = {
    [FACE_MODE_ADJUST] = {N_("Adjust"), "enfilade-select-symbolic",
                          N_("Drag heights, bands and openings")},
    [FACE_MODE_DOOR] = {N_("Door"), "enfilade-rectangle-symbolic", N_("A rectangular opening")},
    [FACE_MODE_ARCH] = {N_("Arch"), "enfilade-arch-symbolic", N_("A round-headed opening")},
    [FACE_MODE_CIRCLE] = {N_("Circle"), "enfilade-circle-symbolic", N_("A round opening")},
    [FACE_MODE_DRAW] = {N_("Draw"), "enfilade-draw-symbolic", N_("An opening of any convex shape")},
    [FACE_MODE_BAND] = {N_("Band"), "enfilade-band-symbolic",
                        N_("Divide a wall, so that its top can have another texture")},
};

FaceTool *face_tool_new(Document *document, const SnapGrid *grid) {
    FaceTool *tool = g_new(FaceTool, 1);
    *tool = (FaceTool){document, grid, .points = g_array_new(false, false, sizeof(Vec2))};
    return tool;
}

static void take_hold(FaceTool *tool, FaceViewHit hit) {
    record_unref(tool->hit.portal);
    tool->hit = hit;
    if (hit.portal)
        record_ref(hit.portal);
}

void face_tool_reset(FaceTool *tool) {
    if (tool->is_held)
        document_take_back(tool->document);
    tool->is_held = tool->has_moved = false;
    take_hold(tool, (FaceViewHit){0});
    g_array_set_size(tool->points, 0);
}

void face_tool_free(FaceTool *tool) {
    record_unref(tool->hit.portal);
    viewed_face_clear(&tool->viewed);
    g_array_unref(tool->points);
    g_free(tool);
}

bool face_tool_is_busy(const FaceTool *tool) {
    return tool->is_held || tool->points->len > 0;
}

static bool try_edit(FaceTool *tool, char **made, GError **error) {
    g_autoptr(Draft) draft = document_draft(tool->document);
    if (face_edit(tool, draft, made, error))
        return document_try(tool->document, draft, error);
    g_clear_pointer(&draft, draft_free);
    document_take_back(tool->document);
    return false;
}

static void finish(FaceTool *tool, GError **error) {
    g_autofree char *made = NULL;
    bool is_kept = try_edit(tool, &made, error);
    if (is_kept)
        document_keep(tool->document, face_edit_label(tool));
    face_tool_reset(tool);
    if (is_kept)
        tool->mode = FACE_MODE_ADJUST;
    if (is_kept && made)
        document_select(tool->document, selection_new_of((Item){ITEM_PORTAL, made, 0}));
}

static void finish_drawing(FaceTool *tool, GError **error) {
    Outline drawn = {(Vec2 *)(void *)tool->points->data, (int)tool->points->len};
    take_hold(tool,
              face_view_hit_find_opening(&tool->viewed, tool->document, outline_centre(&drawn)));
    finish(tool, error);
}

static void add_point(FaceTool *tool, GError **error) {
    Vec2 point = face_snap(tool, tool->pointer.at);
    const Vec2 *points = (const Vec2 *)(void *)tool->points->data;
    guint count = tool->points->len;
    if (count >= 3 &&
        vec2_distance(points[0], point) < PICK_REACH_PIXELS * tool->pointer.pixel_size)
        finish_drawing(tool, error);
    else if (count == 0 || !vec2_equal(points[count - 1], point))
        g_array_append_val(tool->points, point);
}

static void select_hit(const FaceTool *tool) {
    const ViewedFace *viewed = &tool->viewed;
    Item face = viewed->face.part == FACE_WALL
                    ? (Item){ITEM_WALL, viewed->sector, viewed->face.index}
                    : (Item){ITEM_SECTOR, viewed->sector, 0};
    const Portal *portal = tool->hit.portal;
    document_select(tool->document,
                    selection_new_of(portal ? (Item){ITEM_PORTAL, portal->record.id, 0} : face));
}

void face_tool_press(FaceTool *tool, Pointer pointer, GError **error) {
    tool->pointer = pointer;
    if (tool->is_held || !viewed_face_frame(&tool->viewed, document_map(tool->document)).sector)
        return;
    if (tool->mode == FACE_MODE_DRAW) {
        add_point(tool, error);
        return;
    }
    tool->press_at = pointer.at;
    take_hold(tool, tool->mode == FACE_MODE_ADJUST
                        ? face_view_hit_find(&tool->viewed, tool->document, &pointer)
                        : face_view_hit_find_opening(&tool->viewed, tool->document, pointer.at));
    select_hit(tool);
    tool->is_held = true;
}

void face_tool_motion(FaceTool *tool, Pointer pointer, G_GNUC_UNUSED GError **error) {
    tool->pointer = pointer;
    tool->has_pointer = true;
    tool->has_moved |= tool->is_held && vec2_distance(pointer.at, tool->press_at) >
                                            DRAG_THRESHOLD_PIXELS * pointer.pixel_size;
    if (tool->has_moved) {
        /* A refusal in the middle of a drag is not worth a message. */
        g_autofree char *made = NULL;
        try_edit(tool, &made, NULL);
    }
}

void face_tool_release(FaceTool *tool, Pointer pointer, GError **error) {
    tool->pointer = pointer;
    if (tool->is_held && (tool->has_moved || tool->mode != FACE_MODE_ADJUST))
        finish(tool, error);
    else if (tool->is_held)
        face_tool_reset(tool);
}

bool face_tool_key(FaceTool *tool, ToolKey key, GError **error) {
    if (key == TOOL_KEY_CANCEL && face_tool_is_busy(tool)) {
        face_tool_reset(tool);
    } else if (key == TOOL_KEY_CANCEL && tool->mode != FACE_MODE_ADJUST) {
        tool->mode = FACE_MODE_ADJUST;
    } else if (key == TOOL_KEY_CANCEL || tool->points->len == 0) {
        return false;
    } else if (key == TOOL_KEY_BACK) {
        g_array_set_size(tool->points, tool->points->len - 1);
    } else if (tool->points->len < 3) {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("An opening needs three corners or more. Click another, or press Esc."));
    } else {
        finish_drawing(tool, error);
    }
    return true;
}

bool face_tool_step_back(FaceTool *tool) {
    return face_tool_is_busy(tool) &&
           face_tool_key(tool, tool->is_held ? TOOL_KEY_CANCEL : TOOL_KEY_BACK, NULL);
}

static FaceViewHit surface_point(const FaceTool *tool) {
    return tool->has_pointer && tool->mode == FACE_MODE_ADJUST && !tool->is_held
               ? face_view_hit_find(&tool->viewed, tool->document, &tool->pointer)
               : (FaceViewHit){0};
}

const char *face_tool_hint(const FaceTool *tool) {
    static const char *const ADJUSTING[] = {
        [HIT_NONE] = N_("Drag a wall's top or bottom, a band or an opening"),
        [HIT_FLOOR] = N_("Drag to move the room's floor"),
        [HIT_CEILING] = N_("Drag to move the room's ceiling"),
        [HIT_BAND] = N_("Drag the band, or off the wall to remove it · Shift for the whole room"),
        [HIT_OPENING] = N_("Drag the opening to move it, or a handle to resize it"),
    };
    switch (tool->mode) {
    case FACE_MODE_ADJUST:
        return _(ADJUSTING[(tool->is_held ? tool->hit : surface_point(tool)).kind]);
    case FACE_MODE_DRAW:
        return _("Click each corner of the opening · Enter closes · Backspace takes one back");
    case FACE_MODE_BAND:
        return _("Click a wall where the band begins · Shift for the whole room");
    default:
        return _("Click or drag: an opening takes this shape; a solid face opens to the room "
                 "behind, or becomes a mirror");
    }
}

GArray *face_tool_overlay(const FaceTool *tool) {
    GArray *overlay = g_array_new(false, false, sizeof(OverlayMark));
    Vec2 aim = face_snap(tool, tool->pointer.at);
    bool aims = tool->has_pointer && !tool->is_held;
    FaceViewHit band = {HIT_BAND, .height = aim.y};
    bool aims_band = aims && tool->mode == FACE_MODE_BAND && tool->viewed.face.part == FACE_WALL;
    face_view_hit_show(&tool->viewed, tool->document, aims_band ? band : surface_point(tool),
                       overlay);
    const Vec2 *points = (const Vec2 *)(void *)tool->points->data;
    for (guint i = 0; i < tool->points->len; i++) {
        overlay_add(overlay, (OverlayMark){MARK_LINE, ROLE_ACCENT, points[i],
                                           .end = i + 1 < tool->points->len ? points[i + 1] : aim});
        overlay_add(overlay, (OverlayMark){MARK_HANDLE, ROLE_ACCENT, .start = points[i]});
    }
    if (aims && tool->mode != FACE_MODE_ADJUST && !aims_band)
        overlay_add(overlay, (OverlayMark){MARK_HANDLE, ROLE_ACCENT, .start = aim});
    return overlay;
}
