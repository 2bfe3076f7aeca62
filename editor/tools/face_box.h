/* Rectangles on a sector's face, as the pointer in the 3D view draws them. */
#pragma once

#include "editor/edit/portals/portals.h"
#include "editor/tools/tool.h"

/* Where the pointer's ray meets the face's plane, in face coordinates and not snapped. */
bool face_box_meet(const ToolContext *context, const FaceFrame *frame, Vec2 *point);

/* On the plan's fine grid if the face is square to that, and kept within `bounds`. */
Vec2 face_box_snap(const ToolContext *context, const FaceFrame *frame, Box2 bounds, Vec2 point);

/* The solid rectangle round a point of a face, as far as the openings beside it. */
PortalArea face_box_find_solid(const Cell *cell, const FaceFrame *frame, Vec2 point);

/* Whether the point is on the opening, and the eye is on the opening's own side. The two ends of a
 * normal portal differ only in that. */
bool opening_is_seen_at(const Opening *opening, Vec3 point, Vec3 eye);

/* A tinted rectangle, in whichever image the pointer is in. */
Mark3d face_box_mark(const FaceFrame *frame, Box2 box, ColourRole role);

/* The same, with its width and height. */
void face_box_show(const ToolContext *context, const FaceFrame *frame, Box2 box, ColourRole role,
                   GArray *overlay);
