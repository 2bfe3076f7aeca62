/* Turns the pointer in the face view into edits. Its points are the face's coordinates. */
#pragma once

#include "editor/face/hit.h"

typedef enum {
    FACE_MODE_ADJUST,
    FACE_MODE_DOOR, /* this and the next three are in the order of WindowForm */
    FACE_MODE_ARCH,
    FACE_MODE_CIRCLE,
    FACE_MODE_DRAW,
    FACE_MODE_BAND,
    FACE_MODE_COUNT,
} FaceMode;

extern const ToolMode FACE_MODES[FACE_MODE_COUNT];

/* Read the members freely. Alter `viewed`, `mode` and `has_pointer` directly. */
typedef struct FaceTool {
    Document *document;
    const SnapGrid *grid;
    ViewedFace viewed;
    FaceMode mode;
    Pointer pointer;
    bool has_pointer;

    bool is_held, has_moved;
    Vec2 press_at;
    FaceViewHit hit; /* by the press; it holds a reference to its portal */
    GArray *points;  /* of the window being drawn */
} FaceTool;

/* The document and the grid must outlive it. */
FaceTool *face_tool_new(Document *document, const SnapGrid *grid);
void face_tool_free(FaceTool *tool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FaceTool, face_tool_free)

/* These are as the toolbox's. */
void face_tool_press(FaceTool *tool, Pointer pointer, GError **error);
void face_tool_motion(FaceTool *tool, Pointer pointer, GError **error);
void face_tool_release(FaceTool *tool, Pointer pointer, GError **error);
bool face_tool_key(FaceTool *tool, ToolKey key, GError **error);
bool face_tool_is_busy(const FaceTool *tool);
bool face_tool_step_back(FaceTool *tool);
void face_tool_reset(FaceTool *tool);
const char *face_tool_hint(const FaceTool *tool);
GArray *face_tool_overlay(const FaceTool *tool);
