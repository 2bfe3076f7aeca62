#pragma once

#include "editor/plan/viewport.h"
#include "formats/check/check.h"

/* The problem whose sign is drawn at the pixel, or NULL. */
const Problem *problem_layer_pick(const GPtrArray *problems, const Viewport *viewport, Vec2 pixel);
