#include "editor/ui/core/action.h"
#include "editor/ui/views/plan_view.h"
#include "editor/ui/views/view_pair.h"
#include "editor/view3d/navigation.h"

static void show_plan(Editor *editor) {
    view_pair_show(editor, VIEWS_PLAN);
}

static void show_both(Editor *editor) {
    view_pair_show(editor, VIEWS_BOTH);
}

static void show_3d(Editor *editor) {
    view_pair_show(editor, VIEWS_3D);
}

static void frame_selection(Editor *editor) {
    toolbox_reset(editor->toolbox);
    navigation_frame_selection(editor->toolbox->context.view);
    toolbox_aim_again(editor->toolbox);
    plan_view_reveal_selection(editor);
}

static bool flies_through_walls(const Editor *editor) {
    return editor->flies_through_walls;
}

static void toggle_flying_through_walls(Editor *editor) {
    editor->flies_through_walls = !editor->flies_through_walls;
}

static bool is_lit(const Editor *editor) {
    return view3d_is_lit(editor->toolbox->context.view);
}

static void toggle_lighting(Editor *editor) {
    view3d_set_lit(editor->toolbox->context.view, !is_lit(editor));
}

const EditorAction view3d_actions[] = {
    {"show-plan", show_plan, .shortcuts = {"<Alt>1"}},
    {"show-both", show_both, .shortcuts = {"<Alt>2"}},
    {"show-3d", show_3d, .shortcuts = {"<Alt>3"}},
    {"frame-selection", frame_selection, .shortcuts = {"period", "KP_Decimal"},
     .context = ON_ANYTHING},
    {"fly-through-walls", toggle_flying_through_walls, .is_checked = flies_through_walls},
    {"show-lighting", toggle_lighting, .is_checked = is_lit},
    {0},
};
