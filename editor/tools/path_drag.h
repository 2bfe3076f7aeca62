/* Drags the stops of an object's path, and draws new ones out of the object. */
#pragma once

#include "editor/tools/tool.h"

/* All zeros while nothing is held. What is held is the selected object. */
typedef struct PathDrag {
    bool is_held;
    int stop;    /* one past the last, for a new one */
    Vec3 offset; /* of the stop, before the drag */
    Vec2 press_at;
} PathDrag;

/* The topmost object under the pointer, or NULL. */
const Object *pick_object(const ToolContext *context);

/* The stop of the selected object that the pointer is on, or -1. */
int path_pick_stop(const ToolContext *context);

/* With Ctrl, a press on a stop removes it. */
void path_drag_press(PathDrag *drag, ToolContext *context, GError **error);
void path_drag_motion(const PathDrag *drag, ToolContext *context, GError **error);
void path_drag_release(PathDrag *drag, ToolContext *context);
