/* Draws a room point by point. */
#include "editor/edit/draw.h"
#include "editor/tools/pick.h"
#include "formats/base/error.h"
#include "formats/map/limits.h"

#include <glib/gi18n.h>

typedef struct Drawing {
    Vec2 points[LIMIT_POINTS + 1]; /* the spare one holds the pointer while it is shown */
    int count;
} Drawing;

static bool would_close(const ToolContext *context) {
    const Drawing *drawing = context->state;
    double reach = PICK_REACH_PIXELS * context->pointer.pixel_size;
    return drawing->count >= 3 && context->has_pointer &&
           (vec2_distance(context->pointer.at, drawing->points[0]) <= reach ||
            vec2_equal(snap_pointer(context), drawing->points[0]));
}

/* A refused outline stays, so that its last points can be taken back. */
static void close_room(ToolContext *context, GError **error) {
    Drawing *drawing = context->state;
    g_autoptr(Draft) draft = document_draft(context->document);
    g_autofree char *room =
        edit_draw_room(draft, &(Outline){drawing->points, drawing->count}, error);
    if (room && document_commit(context->document, draft, _("Draw Room"), NULL, error)) {
        drawing->count = 0;
        document_select(context->document, selection_new_of((Item){ITEM_ROOM, room, 0}));
    }
}

static void press(ToolContext *context, GError **error) {
    Drawing *drawing = context->state;
    Vec2 point = snap_pointer(context);
    bool repeats = drawing->count > 0 && vec2_equal(point, drawing->points[drawing->count - 1]);
    if (would_close(context) ||
        (repeats && context->pointer.is_second_click && drawing->count >= 3)) {
        close_room(context, error);
    } else if (drawing->count == LIMIT_POINTS) {
        error_set(error, ENFILADE_ERROR_LIMIT, _("An outline has %d corners at most."),
                  LIMIT_POINTS);
    } else if (!repeats) {
        drawing->points[drawing->count++] = point;
    }
}

static bool key(ToolContext *context, ToolKey pressed, GError **error) {
    Drawing *drawing = context->state;
    if (pressed == TOOL_KEY_BACK && drawing->count > 0) {
        drawing->count--;
        return true;
    }
    if (pressed == TOOL_KEY_CONFIRM && drawing->count >= 3) {
        close_room(context, error);
        return true;
    }
    return false;
}

static bool is_busy(const ToolContext *context) {
    return ((const Drawing *)context->state)->count > 0;
}

static const char *hint(const ToolContext *context) {
    const Drawing *drawing = context->state;
    if (drawing->count == 0) {
        return _("Click to place the first corner of a room");
    }
    if (would_close(context)) {
        return _("Click to close the room");
    }
    return drawing->count < 3
               ? _("Click to add a corner · Backspace takes one back · Esc cancels")
               : _("Click to add a corner · Click the first one or press Enter to close · "
                   "Backspace takes one back");
}

static void show(const ToolContext *context, GArray *overlay) {
    Drawing *drawing = context->state;
    Outline shown = {drawing->points, drawing->count};
    Vec2 next = would_close(context) ? drawing->points[0] : snap_pointer(context);
    if (context->has_pointer && !would_close(context)) {
        shown.items[shown.count++] = next;
    }
    bool crosses = outline_find_fault(&shown, NULL) == SHAPE_SELF_INTERSECTING;
    Ink ink = crosses ? INK_ERROR : INK_ACCENT;
    overlay_add(overlay, (Mark){.kind = MARK_AREA, .ink = ink, .area = shown});
    for (int i = 0; i < drawing->count; i++) {
        Mark side = {.kind = MARK_LINE, .ink = INK_ACCENT, .start = drawing->points[i]};
        bool is_last = i + 1 == drawing->count;
        side.end = !is_last ? drawing->points[i + 1] : context->has_pointer ? next : side.start;
        overlay_add(overlay, side);
        if (is_last && !vec2_equal(side.start, side.end)) {
            side.kind = MARK_LABEL;
            g_snprintf(side.text, sizeof side.text, "%.0f", vec2_distance(side.start, side.end));
            overlay_add(overlay, side);
        }
    }
    for (int i = 0; i < shown.count; i++) {
        overlay_add(overlay,
                    (Mark){.kind = MARK_HANDLE, .ink = INK_ACCENT, .start = shown.items[i]});
    }
    if (would_close(context)) {
        overlay_add(overlay, (Mark){.kind = MARK_TARGET, .ink = ink, .start = next});
    }
}

const Tool draw_tool = {
    .name = "draw",
    .label = N_("Draw"),
    .icon = "enfilade-draw-symbolic",
    .tooltip = N_("Draw a room of any shape"),
    .shortcut = "d",
    .cursor = "crosshair",
    .state_size = sizeof(Drawing),
    .press = press,
    .key = key,
    .is_busy = is_busy,
    .hint = hint,
    .show = show,
};
