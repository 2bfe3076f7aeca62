#include "editor/ui/core/action.h"
#include "editor/ui/core/toast.h"
#include "editor/ui/views/view_pair.h"

static void start(Editor *editor) {
    if (preview_state(editor->preview) == PREVIEW_RUNNING)
        toast_show(editor, _("Play is open already, and shows each edit as you make it."));
    else
        preview_start(editor->preview);
}

/* From a menu the pointer is off the plan, so the selection or the view's middle stands in. */
static Vec2 find_here(const Editor *editor) {
    const ToolContext *context = &editor->toolbox->context;
    Box2 selected =
        selection_bounds(document_selection(editor->document), document_map(editor->document));
    if (context->has_pointer)
        return context->pointer.at;
    return box2_is_empty(selected) ? editor->viewport.centre
                                   : vec2_between(selected.low, selected.high, 0.5);
}

static void start_here(Editor *editor) {
    EditorCamera eye = {0};
    const EditorCamera *own = view3d_camera(editor->toolbox->context.view);
    if (own && (toolbox_pointer_3d(editor->toolbox) || view_pair_shown(editor) == VIEWS_3D)) {
        eye = *own;
    } else if (editor_camera_move(&eye, editor->document, find_here(editor))) {
        editor_camera_face_room(&eye, document_map(editor->document));
    } else {
        toast_show(editor, _("Point inside a room, and press F6 to play from there."));
        return;
    }
    if (preview_state(editor->preview) != PREVIEW_RUNNING)
        preview_start(editor->preview);
    preview_place_camera(editor->preview, &eye);
}

static void stop(Editor *editor) {
    preview_stop(editor->preview);
}

static bool has_started(const Editor *editor) {
    return preview_state(editor->preview) != PREVIEW_STOPPED;
}

static bool sight_follows(const Editor *editor) {
    return editor->toolbox->context.observer.follows_camera;
}

static void toggle_following(Editor *editor) {
    toolbox_reset(editor->toolbox);
    editor->toolbox->context.observer.follows_camera = !sight_follows(editor);
}

static bool has_sight(const Editor *editor) {
    return editor->toolbox->context.observer.is_placed || sight_follows(editor);
}

static void clear_sight(Editor *editor) {
    toolbox_reset(editor->toolbox);
    editor->toolbox->context.observer = (Observer){0};
}

const EditorAction preview_actions[] = {
    {"preview", start, .shortcuts = {"F5"}},
    {"preview-here", start_here, .shortcuts = {"F6"},
     .context = ON_ROOMS | ON_FACES | ON(ITEM_MARKER)},
    {"stop-preview", stop, {"<Shift>F5"}, .is_enabled = has_started},
    {"sight-follows-camera", toggle_following, {"F7"}, .is_checked = sight_follows},
    {"clear-sight", clear_sight, {"<Shift>F7"}, .is_enabled = has_sight},
    {0},
};
