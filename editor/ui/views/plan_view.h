/* The plan's widget. */
#pragma once

#include "editor/plan/plan.h"
#include "editor/ui/core/editor.h"

/* Whether the theme is a dark one. */
bool plan_view_is_dark(const Editor *editor);

/* What the plan shows, with no cache and no overlay. */
PlanScene plan_view_scene(const Editor *editor);

/* From the place and the modifier keys of an event. */
Pointer pointer_in_viewport(const PlanViewport *viewport, Vec2 pixel, guint modifiers);
