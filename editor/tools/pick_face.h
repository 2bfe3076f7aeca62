/* Finds the wall, floor or ceiling that the pointer means, for the end of a portal. */
#pragma once

#include "editor/edit/portals/portals.h"
#include "editor/edit/reshape/move_things.h"
#include "editor/tools/tool.h"

typedef struct FaceTarget {
    PortalArea area;
    Vec2 point;          /* in face coordinates, and snapped */
    WallSegment segment; /* on a wall */
} FaceTarget;

/* A wall or a riser if one is near. Otherwise a square of `pad_size` on the floor, or with Shift on
 * the ceiling. The result lasts until the next change. */
bool pick_face(const ToolContext *context, const Pointer *pointer, double pad_size,
               FaceTarget *aim);

/* Where that is on the plan. */
Vec2 face_target_place(const FaceTarget *aim);

void face_target_show(const FaceTarget *aim, ColourRole role, GArray *overlay);

/* The pointer on the grid, unless that would put it on a wall or outside the room. */
Vec2 snap_inside(const ToolContext *context);

/* That place, and the sector there. Refuses the void. */
const Sector *pick_spot(const ToolContext *context, Vec2 *place, GError **error);

/* Rings that place. */
void spot_show(const ToolContext *context, GArray *overlay);

/* In the 3D view: where a point that sits so would rest on the face under the pointer, and the
 * sector there. Refuses if there is none, or it is hidden or locked. */
const Sector *pick_spot_3d(const ToolContext *context, Footing footing, Vec3 *spot, GError **error);

/* How a marker sits. */
Footing spot_footing(const ToolContext *context);

void spot_show_3d(const ToolContext *context, Footing footing, ColourRole role, GArray *overlay);
