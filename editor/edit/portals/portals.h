/* Puts portals on walls, floors and ceilings. */
#pragma once

#include "editor/edit/geometry/face_frame.h"
#include "editor/edit/geometry/wall_segment.h"

/* The part of a face that a new portal takes, in place of any portal that is there. */
typedef struct PortalArea {
    FaceFrame frame;
    Box2 box;
    bool is_whole; /* all of a wall, so that it needs no window */
    const Portal *replaced;
    bool is_riser; /* the side of a platform, a pit or a stair */
} PortalArea;

/* From the floor to the ceiling, or under a seam the riser alone. */
PortalArea portal_area_of_segment(const WallSegment *segment);

/* A square on the floor or the ceiling over a point of the plan, or the opening that is there. */
PortalArea portal_area_of_pad(const Cell *cell, FacePart part, Vec2 point, double size);

/* Opens a solid segment to every sector that stands behind it. */
bool edit_open_wall(Draft *draft, const WallSegment *segment, GError **error);

/* These return the new portal's id, to be freed. */

/* A normal portal to the sector that is behind the area. */
char *edit_add_hatch(Draft *draft, const PortalArea *area, GError **error);

char *edit_add_mirror(Draft *draft, const PortalArea *area, GError **error);

/* Joins the middles of the two areas, floor to floor, by an opening that fits both. */
char *edit_add_non_euclidean(Draft *draft, const PortalArea *from, const PortalArea *to,
                             GError **error);

/* Lands on a new marker at `place` in `sector`, which is refused if it is NULL. */
char *edit_add_teleporter(Draft *draft, const PortalArea *from, const Sector *sector, Vec2 place,
                          GError **error);

/* A normal portal with this window if a sector is behind it, and otherwise a mirror. */
char *edit_add_window(Draft *draft, const FaceFrame *frame, const Outline *window, GError **error);
