/* A sketch of any number of points, which ends when it is closed. Its SketchClass has
 * OUTLINE_SKETCH_MEMBERS. */
#pragma once

#include "editor/tools/sketch.h"

void outline_sketch_press(ToolContext *context, GError **error);
void outline_sketch_confirm(ToolContext *context, GError **error);
void outline_sketch_show(const ToolContext *context, const Outline *points, GArray *overlay);

#define OUTLINE_SKETCH_MEMBERS                                                                     \
    .press = outline_sketch_press, .confirm = outline_sketch_confirm, .show = outline_sketch_show

const char *outline_sketch_hint(const ToolContext *context);

/* Whether a click would close it now. */
bool outline_sketch_would_close(const ToolContext *context);
