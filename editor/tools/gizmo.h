/* The gizmo: a box round a selection, whose handles turn, scale and stretch it. */
#pragma once

#include "editor/edit/geometry/placement.h"
#include "editor/tools/tool.h"

typedef enum { HANDLE_NONE, HANDLE_CORNER, HANDLE_SIDE, HANDLE_ROTATE } GizmoHandleKind;

typedef struct GizmoHandle {
    GizmoHandleKind kind;
    Vec2 side; /* -1, 0 or 1 each way from the middle */
} GizmoHandle;

/* These take the selection's bounds as they were before any drag. Empty ones have no gizmo. */

GizmoHandle gizmo_pick(Box2 bounds, const Pointer *pointer);

/* What dragging the handle to the pointer does. */
Placement gizmo_placement(Box2 bounds, GizmoHandle handle, const ToolContext *context);

/* `held` is the handle that is being dragged, if any. */
void gizmo_show(Box2 bounds, GizmoHandle held, const ToolContext *context, GArray *overlay);

/* The four sides of a placed box. */
void overlay_add_box(GArray *overlay, Box2 box, Placement placement);
