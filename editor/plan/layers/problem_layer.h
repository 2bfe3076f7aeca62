#pragma once

#include "editor/plan/viewport.h"
#include "formats/check/check.h"

/* The problem whose icon is drawn at the pixel, or NULL. */
const Problem *problem_layer_pick(const GPtrArray *problems, const PlanViewport *viewport,
                                  Vec2 pixel);
