/* A drag that slides, turns or scales the picture on a face, and on the curve that it is part of.
 * It goes by the pointer's ray, so the picture follows the pointer in a mirror too. */
#pragma once

#include "editor/tools/pick_surface.h"

typedef enum {
    TEXTURE_SLIDE,
    TEXTURE_TURN,
    TEXTURE_SCALE,
    TEXTURE_SCALE_ACROSS,
    TEXTURE_SCALE_DOWN,
} TextureDragKind;

/* All zeros is none. */
typedef struct TextureDrag {
    Flood *flood;
    TextureDragKind kind;
    Vec3 start, end, pivot; /* on the face */
    Surface now;            /* borrows from the flood */
} TextureDrag;

/* Ctrl turns, and Shift scales. */
TextureDragKind pointer_texture_drag_kind(const Pointer *pointer);

/* Starts from where the pointer meets the surface's plane. With no `pivot`, it turns about the
 * middle of the face, and scales from the far corner. Returns false if there is nothing to drag. */
bool texture_drag_begin(TextureDrag *drag, const ToolContext *context,
                        const PointedSurface *pointed, TextureDragKind kind, const Vec3 *pivot);

void texture_drag_follow(TextureDrag *drag, const ToolContext *context, GError **error);
void texture_drag_keep(const TextureDrag *drag, const ToolContext *context);
void texture_drag_clear(TextureDrag *drag);
void texture_drag_show(const TextureDrag *drag, GArray *overlay);
const char *texture_drag_hint(const TextureDrag *drag);

/* A Tool's `nudge`: slides the picture under the pointer by a texel, or with Shift by eight. */
bool texture_nudge(ToolContext *context, Vec2 by, GError **error);
