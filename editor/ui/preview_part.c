/* Joins the preview to the window: dragging its camera, and what its orders need of the window. It
 * is set up before the plan's own part, so that it hears the pointer first. */
#include "editor/preview/grip.h"
#include "editor/ui/parts.h"

typedef struct PreviewPart {
    Editor *editor;
    Grip grip;
    bool is_held;
    Lookout lookout; /* as it was last seen */
} PreviewPart;

static void set_grip(PreviewPart *part, Grip grip) {
    Editor *editor = part->editor;
    if (grip != part->grip) {
        part->grip = grip;
        editor->pointer_hint = grip_hint(grip);
        toolbox_leave(editor->toolbox);
        editor_announce(editor, NEWS_TOOL);
    }
}

/* Tools that add things must be able to do so under the camera. */
static Grip find_grip(const Editor *editor, Vec2 place) {
    const char *tool = editor->toolbox->tool->name;
    return (g_str_equal(tool, "select") || g_str_equal(tool, "sight")) &&
                   !toolbox_is_busy(editor->toolbox)
               ? grip_at(editor->preview, place, 1 / editor->viewport.zoom)
               : GRIP_NONE;
}

static gboolean on_motion(PreviewPart *part, const GdkEventMotion *event) {
    Editor *editor = part->editor;
    Vec2 place = viewport_to_plan(&editor->viewport, (Vec2){event->x, event->y});
    if (part->is_held) {
        grip_drag(editor->preview, editor->document, part->grip, place,
                  event->state & GDK_SHIFT_MASK);
    } else {
        bool has_button = event->state & (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK);
        set_grip(part, has_button ? GRIP_NONE : find_grip(editor, place));
    }
    return part->grip != GRIP_NONE;
}

static gboolean on_button(PreviewPart *part, const GdkEventButton *event) {
    Editor *editor = part->editor;
    if (event->button != GDK_BUTTON_PRIMARY) {
        return false;
    }
    if (event->type == GDK_BUTTON_PRESS) {
        set_grip(part, find_grip(editor,
                                 viewport_to_plan(&editor->viewport, (Vec2){event->x, event->y})));
        part->is_held = part->grip != GRIP_NONE;
    }
    bool was_held = part->is_held;
    part->is_held &= event->type != GDK_BUTTON_RELEASE;
    return was_held;
}

static void interrupt(void *data) {
    toolbox_reset(((Editor *)data)->toolbox);
    editor_announce(data, NEWS_POINTER);
}

static void bring_selection_into_view(Editor *editor) {
    Box2 bounds =
        selection_bounds(document_selection(editor->document), document_map(editor->document));
    if (!box2_is_empty(bounds) && !box2_meets(bounds, viewport_bounds(&editor->viewport))) {
        editor->viewport.centre = vec2_between(bounds.low, bounds.high, 0.5);
        editor_announce(editor, NEWS_VIEW);
    }
}

static void follow_order(const char *verb, void *data) {
    Editor *editor = data;
    if (g_str_has_prefix(verb, "select")) {
        bring_selection_into_view(editor);
    } else if (g_str_equal(verb, "save") || g_str_equal(verb, "preview-here")) {
        g_action_group_activate_action(G_ACTION_GROUP(editor->window), verb, NULL);
    }
}

/* Tools make news of the pointer alone, which actions do not watch. */
static void update_sight_actions(Editor *editor, void *data) {
    PreviewPart *part = data;
    const Lookout *lookout = &editor->toolbox->context.lookout;
    if (lookout->is_placed != part->lookout.is_placed ||
        lookout->follows_camera != part->lookout.follows_camera) {
        part->lookout = *lookout;
        editor_announce(editor, NEWS_PREVIEW);
    }
}

void preview_set_up(Editor *editor) {
    PreviewPart *part = editor_allocate(editor, sizeof *part, NULL);
    part->editor = editor;
    GtkWidget *plan = editor_widget(editor, "plan");
    g_signal_connect_swapped(plan, "button-press-event", G_CALLBACK(on_button), part);
    g_signal_connect_swapped(plan, "button-release-event", G_CALLBACK(on_button), part);
    g_signal_connect_swapped(plan, "motion-notify-event", G_CALLBACK(on_motion), part);
    editor_watch(editor, NEWS_POINTER, update_sight_actions, part);
    preview_hear_orders(editor->preview, (OrderHooks){interrupt, follow_order, editor});
}
