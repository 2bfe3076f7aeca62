/* Draws rooms, platforms, pits and pillars: point by point, as a rectangle or as a circle. */
#include "editor/edit/rooms/draw.h"
#include "editor/tools/pick.h"
#include "editor/tools/sketch.h"
#include "formats/base/error.h"

#include <glib/gi18n.h>

enum { RAISE, DEPTH, SIDES };
enum { MOST_SIDES = 128 };

static const ToolMode MODES[] = {
    [DRAW_ROOM] = {N_("Room"), "enfilade-room-symbolic",
                   N_("A room, which cuts any that it is drawn across")},
    [DRAW_PLATFORM] = {N_("Platform"), "enfilade-platform-symbolic", N_("Raise part of a floor")},
    [DRAW_PIT] = {N_("Pit"), "enfilade-pit-symbolic", N_("Sink part of a floor")},
    [DRAW_PILLAR] = {N_("Pillar"), "enfilade-pillar-symbolic", N_("Make part of a room solid")},
    [DRAW_SEPARATE] = {N_("Separate"), "enfilade-separate-symbolic",
                       N_("A space that overlaps others and cuts none; Shift does this too")},
};

static const ToolOption OPTIONS[] = {
    [RAISE] = {N_("Height"), N_("Over the floor; the player climbs 24"), OPTION_LENGTH, 16, 1, 4096,
               8, 1U << DRAW_PLATFORM},
    [DEPTH] = {N_("Depth"), N_("Under the floor; the player climbs 24"), OPTION_LENGTH, 24, 1, 4096,
               8, 1U << DRAW_PIT},
    [SIDES] = {N_("Sides"), N_("How many walls the circle has"), OPTION_COUNT, 16, 3, MOST_SIDES, 1,
               0},
};

static Selection *make_outline(const ToolContext *context, Draft *draft, const Outline *outline,
                               GError **error) {
    DrawKind kind =
        context->mode == DRAW_ROOM && context->pointer.shift ? DRAW_SEPARATE : context->mode;
    return edit_draw(draft, sketch_scope(context), outline, kind,
                     context->options[kind == DRAW_PIT ? DEPTH : RAISE], error);
}

static bool would_close(const ToolContext *context) {
    const Sketch *sketch = context->state;
    double reach = PICK_REACH_PIXELS * context->pointer.pixel_size;
    Vec2 next;
    return sketch->count >= 3 && sketch_aim(context, &next, NULL) &&
           ((!*context->typed && vec2_distance(context->pointer.at, sketch->points[0]) <= reach) ||
            vec2_distance(next, sketch->points[0]) < 0.01);
}

/* A refused outline stays, so that its last points can be taken back. */
static void press(ToolContext *context, GError **error) {
    Sketch *sketch = context->state;
    Vec2 point;
    if (!sketch_aim(context, &point, error))
        return;
    bool repeats = sketch->count > 0 && vec2_equal(point, sketch->points[sketch->count - 1]);
    if (would_close(context) ||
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

static bool key(ToolContext *context, ToolKey pressed, GError **error) {
    if (pressed != TOOL_KEY_CONFIRM || !sketch_is_busy(context))
        return sketch_key(context, pressed, error);
    if (*context->typed) {
        press(context, error);
    } else if (((const Sketch *)context->state)->count >= 3) {
        sketch_finish(context, error);
    } else {
        error_set(error, ENFILADE_ERROR_REFUSED, "%s",
                  _("An outline needs three corners or more. Click another, or press Esc."));
    }
    return true;
}

static const char *hint(const ToolContext *context) {
    int count = ((const Sketch *)context->state)->count;
    if (count == 0)
        return _("Click to place the first corner");
    if (*context->typed)
        return _("Enter places the corner · Add <45 for an angle, or m for metres");
    if (would_close(context))
        return _("Click to close the outline · Shift-click makes a separate space");
    return count < 3 ? _("Click to add a corner, or type a length · Ctrl keeps to 15° · Backspace "
                         "takes one back · Esc cancels")
                     : _("Click to add a corner, or type a length · Click the first one or press "
                         "Enter to close · Backspace takes one back");
}

static void show_outline(const ToolContext *context, const Outline *points, GArray *overlay) {
    bool closes = would_close(context);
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

const Tool draw_tool = {
    .name = "draw",
    .label = N_("Draw"),
    .icon = "enfilade-draw-symbolic",
    .tooltip = N_("Draw a room of any shape"),
    .shortcut = "d",
    .cursor = "crosshair",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = SIDES,
    .data = &(const SketchClass){N_("Draw"), .make = make_outline, .show = show_outline},
    .takes_typing = true,
    .state_size = sizeof(Sketch),
    .press = press,
    .key = key,
    .is_busy = sketch_is_busy,
    .hint = hint,
    .show = sketch_show,
};

static Selection *make_rectangle(const ToolContext *context, Draft *draft, const Outline *points,
                                 GError **error) {
    Vec2 a = points->items[0];
    Vec2 b = points->items[1];
    return make_outline(context, draft, &(Outline){(Vec2[]){a, {b.x, a.y}, b, {a.x, b.y}}, 4},
                        error);
}

static const char *hint_at_rectangle(const ToolContext *context) {
    return sketch_is_busy(context) ? _("Click the opposite corner, or type a size such as 4x3m · "
                                       "Shift makes a separate space · Esc cancels")
                                   : _("Drag from corner to corner, or click each");
}

const Tool rectangle_tool = {
    .name = "rectangle",
    .label = N_("Box"),
    .icon = "enfilade-rectangle-symbolic",
    .tooltip = N_("Draw a rectangle"),
    .shortcut = "b",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = SIDES,
    .data = &(const SketchClass){N_("Draw Rectangle"), .aim = sketch_aim_box,
                                 .make = make_rectangle, .show = sketch_show_box},
    .hint = hint_at_rectangle,
    SKETCH_CALLBACKS,
};

/* The second point is the middle of a wall, so that the circle can stand against a neighbour. */
static Outline outline_circle(const ToolContext *context, const Outline *points, Vec2 *corners) {
    int sides = (int)context->options[SIDES];
    Vec2 arm = vec2_scale(vec2_subtract(points->items[1], points->items[0]), 1 / cos(G_PI / sides));
    for (int i = 0; i < sides; i++) {
        Vec2 turn = vec2_from_degrees(360 * (i + 0.5) / sides);
        Vec2 spoke = vec2_add(vec2_scale(arm, turn.x), vec2_scale(vec2_left(arm), turn.y));
        /* Fine enough to stay on a wall, and it makes those on the grid exact. */
        corners[i] = vec2_add(points->items[0],
                              (Vec2){round(spoke.x * 1e4) / 1e4, round(spoke.y * 1e4) / 1e4});
    }
    return (Outline){corners, sides};
}

static Selection *make_circle(const ToolContext *context, Draft *draft, const Outline *points,
                              GError **error) {
    Vec2 corners[MOST_SIDES];
    Outline circle = outline_circle(context, points, corners);
    return make_outline(context, draft, &circle, error);
}

static void show_circle(const ToolContext *context, const Outline *points, GArray *overlay) {
    Vec2 corners[MOST_SIDES];
    Outline circle = outline_circle(context, points, corners);
    sketch_show_outline(context, overlay, &circle);
}

static const char *hint_at_circle(const ToolContext *context) {
    return sketch_is_busy(context) ? _("Click the middle of a wall, or type the radius · Shift "
                                       "makes a separate space · Esc cancels")
                                   : _("Drag from the centre out, or click the centre");
}

const Tool circle_tool = {
    .name = "circle",
    .label = N_("Circle"),
    .icon = "enfilade-circle-symbolic",
    .tooltip = N_("Draw a circle, or any regular polygon"),
    .shortcut = "c",
    .modes = MODES,
    .mode_count = G_N_ELEMENTS(MODES),
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .data = &(const SketchClass){N_("Draw Circle"), .make = make_circle, .show = show_circle},
    .hint = hint_at_circle,
    SKETCH_CALLBACKS,
};
