#include "editor/tools/sight_tool.h"

#include "editor/tools/pick.h"

#include <glib/gi18n.h>

extern const Tool sight_tool;

enum { OPTION_HEIGHT, OPTION_FROM_WINDOW };

static const ToolOption OPTIONS[] = {
    [OPTION_HEIGHT] = {N_("Eye height"),
                       N_("How far the eye is over the floor; 0 for the player’s"), OPTION_LENGTH,
                       0, 0, 4096, 8, 0},
    [OPTION_FROM_WINDOW] = {N_("Start at the window"),
                            N_("Ignore whatever stands between the eye and its window"),
                            OPTION_SWITCH, 0, 0, 1, 1, 0},
};

typedef struct SightState {
    int clicks; /* of a placing that is under way */
    bool is_dragging;
    int held; /* the point that is dragged */
} SightState;

Observer sight_tool_observer(const Toolbox *toolbox) {
    Observer observer = toolbox->context.observer;
    const double *options = g_hash_table_lookup(toolbox->options, &sight_tool);
    if (options) {
        observer.height = options[OPTION_HEIGHT];
        observer.starts_at_window = options[OPTION_FROM_WINDOW] != 0;
    }
    if (observer.height == 0)
        observer.height = map_player(document_map(toolbox->context.document))->eye;
    return observer;
}

/* Returns -1 if the pointer is on none. */
static int point_under(const ToolContext *context) {
    const Observer *observer = &context->observer;
    bool is_shown = observer->is_placed && !observer->follows_camera && context->has_pointer;
    for (int i = 0; is_shown && i < OBSERVER_POINT_COUNT; i++)
        if (vec2_distance(observer->points[i], context->pointer.at) <=
            BADGE_RADIUS_PIXELS * context->pointer.pixel_size)
            return i;
    return -1;
}

static void motion(ToolContext *context, G_GNUC_UNUSED GError **error) {
    const SightState *state = context->state;
    Vec2 *points = context->observer.points;
    if (state->is_dragging) {
        Vec2 shift = vec2_subtract(snap_pointer(context), points[state->held]);
        for (int i = 0; i < OBSERVER_POINT_COUNT; i++)
            if (i == state->held || context->pointer.shift)
                points[i] = vec2_add(points[i], shift);
    } else if (state->clicks == OBSERVER_SECOND_END) {
        points[OBSERVER_SECOND_END] = snap_pointer(context);
    }
}

static void press(ToolContext *context, G_GNUC_UNUSED GError **error) {
    SightState *state = context->state;
    state->held = state->clicks == 0 ? point_under(context) : -1;
    state->is_dragging = state->held >= 0;
    if (state->is_dragging)
        return;
    Observer *observer = &context->observer;
    for (int i = state->clicks; i < OBSERVER_POINT_COUNT; i++)
        observer->points[i] = snap_pointer(context);
    observer->follows_camera = false;
    observer->is_placed = state->clicks > OBSERVER_EYE;
    state->clicks = (state->clicks + 1) % OBSERVER_POINT_COUNT;
}

static void release(ToolContext *context, G_GNUC_UNUSED GError **error) {
    ((SightState *)context->state)->is_dragging = false;
}

static bool key(ToolContext *context, ToolKey key, G_GNUC_UNUSED GError **error) {
    SightState *state = context->state;
    Observer *observer = &context->observer;
    if (key == TOOL_KEY_CONFIRM || (key == TOOL_KEY_BACK && state->is_dragging) ||
        !(state->clicks > 0 || observer->is_placed || observer->follows_camera))
        return false;
    *state = (SightState){.clicks = key == TOOL_KEY_BACK ? MAX(state->clicks - 1, 0) : 0};
    observer->is_placed = observer->follows_camera = false;
    return true;
}

static bool is_busy(const ToolContext *context) {
    const SightState *state = context->state;
    return state->clicks > 0 || state->is_dragging;
}

/* An observer that is only half placed goes with the tool. */
static void clear(ToolContext *context) {
    context->observer.is_placed &= ((const SightState *)context->state)->clicks == 0;
}

static const char *hint(const ToolContext *context) {
    const SightState *state = context->state;
    if (state->clicks > 0) {
        return state->clicks == OBSERVER_FIRST_END
                   ? _("Click one end of the window that it looks through · Esc cancels")
                   : _("Click the window’s other end · Esc cancels");
    }
    if (context->observer.follows_camera)
        return _("Sight follows the camera · Click to place an eye instead · Esc clears");
    return context->observer.is_placed
               ? _("Drag the eye or the window’s ends; Shift moves all · Click for a new eye · "
                   "Esc clears")
               : _("Click to place the eye, in the map or outside · F7 follows the camera");
}

static void show(const ToolContext *context, GArray *overlay) {
    const SightState *state = context->state;
    const Vec2 *points = context->observer.points;
    int under = state->is_dragging ? state->held : state->clicks > 0 ? -1 : point_under(context);
    if (state->clicks == OBSERVER_FIRST_END) {
        Vec2 end = context->has_pointer ? snap_pointer(context) : points[OBSERVER_EYE];
        overlay_add(overlay,
                    (OverlayMark){MARK_LINE, ROLE_WARNING, points[OBSERVER_EYE], .end = end});
        overlay_add(overlay,
                    (OverlayMark){MARK_HANDLE, ROLE_WARNING, .start = points[OBSERVER_EYE]});
    }
    if (under >= 0) {
        overlay_add(overlay, (OverlayMark){MARK_TARGET, ROLE_ACCENT, .start = points[under]});
    } else if (context->has_pointer) {
        overlay_add(overlay,
                    (OverlayMark){MARK_HANDLE, ROLE_WARNING, .start = snap_pointer(context)});
    }
}

const Tool sight_tool = {
    .name = "sight",
    .label = N_("Sight"),
    .icon = "enfilade-sight-symbolic",
    .tooltip = N_("Show what an eye sees through the portals"),
    .shortcut = "i",
    .cursor = "crosshair",
    .options = OPTIONS,
    .option_count = G_N_ELEMENTS(OPTIONS),
    .state_size = sizeof(SightState),
    .press = press,
    .motion = motion,
    .release = release,
    .key = key,
    .is_busy = is_busy,
    .clear = clear,
    .hint = hint,
    .show = show,
};
