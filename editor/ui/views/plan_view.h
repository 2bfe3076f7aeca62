/* The plan's widget. */
#pragma once

#include "editor/plan/plan.h"
#include "editor/ui/core/editor.h"

/* Whether the theme is a dark one. */
bool plan_view_is_dark(const Editor *editor);

/* What the plan shows, with no cache and no overlay. */
PlanScene plan_view_scene(const Editor *editor);

/* The 3D view's camera, while the plan shows it; or else NULL. */
const EditorCamera *plan_view_camera(const Editor *editor);

/* Pans to the selection, if none of it is in view. */
void plan_view_reveal_selection(Editor *editor);

/* From the place and the modifier keys of an event. */
Pointer pointer_in_viewport(const PlanViewport *viewport, Vec2 pixel, guint modifiers);
