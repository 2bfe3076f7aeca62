#include "editor/tools/outline_sketch.h"

#include "editor/tools/pick.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

bool outline_sketch_would_close(const ToolContext *context) {
    const Sketch *sketch = context->state;
    double reach = PICK_REACH_PIXELS * context->pointer.pixel_size;
    Vec2 next;
    return sketch->count >= 3 && sketch_aim(context, &next, NULL) &&
           ((!*context->typed && vec2_distance(context->pointer.at, sketch->points[0]) <= reach) ||
            vec2_distance(next, sketch->points[0]) < 0.01);
}

/* A refused outline stays, so that its last points can be taken back. */
void outline_sketch_press(ToolContext *context, GError **error) {
    Sketch *sketch = context->state;
    Vec2 point;
    if (!sketch_aim(context, &point, error))
        return;
    bool repeats = sketch->count > 0 && vec2_equal(point, sketch->points[sketch->count - 1]);
    if (outline_sketch_would_close(context) ||
        (repeats && context->pointer.is_second_click && sketch->count >= 3)) {
        sketch_finish(context, error);
    } else if (sketch->count == LIMIT_POINTS) {
        error_set(error, ENFILADE_ERROR_LIMIT, _("An outline has %d corners at most."),
                  LIMIT_POINTS);
    } else if (!repeats) {
        sketch->points[sketch->count++] = point;
    }
    context->typed[0] = '\0';
}

void outline_sketch_confirm(ToolContext *context, GError **error) {
    if (*context->typed) {
        outline_sketch_press(context, error);
    } else if (((const Sketch *)context->state)->count >= 3) {
        sketch_finish(context, error);
    } else {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("An outline needs three corners or more. Click another, or press Esc."));
    }
}

void outline_sketch_show(const ToolContext *context, const Outline *points, GArray *overlay) {
    bool closes = outline_sketch_would_close(context);
    Outline shown = {points->items, points->count - closes};
    bool crosses = outline_find_fault(&shown, NULL) == SHAPE_SELF_INTERSECTING;
    ColourRole role = crosses ? ROLE_ERROR : ROLE_ACCENT;
    overlay_add(overlay, (OverlayMark){.kind = MARK_AREA, .role = role, .area = shown});
    int last = points->count - 2;
    for (int i = 0; i < last; i++) {
        overlay_add(overlay, (OverlayMark){.kind = MARK_LINE,
                                           .role = ROLE_ACCENT,
                                           .start = points->items[i],
                                           .end = points->items[i + 1]});
    }
    sketch_show_line(context, overlay, points->items[last], points->items[closes ? 0 : last + 1]);
    if (closes) {
        overlay_add(overlay,
                    (OverlayMark){.kind = MARK_TARGET, .role = role, .start = points->items[0]});
    }
}

const char *outline_sketch_hint(const ToolContext *context) {
    int count = ((const Sketch *)context->state)->count;
    if (count == 0)
        return _("Click to place the first corner");
    if (*context->typed)
        return _("Enter places the corner · Add <45 for an angle, or m for metres");
    ToolContext flat = sketch_plane_project(&((const Sketch *)context->state)->plane, context);
    if (outline_sketch_would_close(&flat))
        return _("Click to close the outline");
    return count < 3 ? _("Click to add a corner, or type a length · Ctrl keeps to 15° · Backspace "
                         "takes one back · Esc cancels")
                     : _("Click to add a corner, or type a length · Click the first one or press "
                         "Enter to close · Backspace takes one back");
}
