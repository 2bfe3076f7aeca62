/* Draws the plan, as a stack of layers. To add one, define a PlanLayer in a file of its own under
 * layers/, and name it in layers.def. */
#pragma once

#include "editor/plan/canvas.h"

#define ENTRY(name) extern const PlanLayer name;
#include "editor/plan/layers.def"
#undef ENTRY

void plan_draw(cairo_t *cairo, const PlanScene *scene);
