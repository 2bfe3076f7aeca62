/* Moves, swaps and fits the ends of portals. */
#pragma once

#include "editor/edit/portals/windows.h"

/* Refuses a portal that names a face that does not exist. */
bool portal_require_faces(const Map *map, const Portal *portal, GError **error);

/* Takes an end of a private portal as near to a point of any face as it fits. On a wall it keeps
 * its height over the floor if it can, and is narrowed if other openings leave too little room. */
void portal_side_move(PortalSide side, const FaceFrame *frame, Vec2 point);

/* The same as an edit, which can also fit it to the side of a platform or a pit. A normal portal
 * becomes non-Euclidean. */
bool edit_move_portal_end(Draft *draft, const Portal *portal, bool is_far, const FaceFrame *frame,
                          Vec2 point, GError **error);

/* Swaps `from` and `to`, so that a one-way portal runs the other way. */
bool edit_reverse_portal(Draft *draft, const Portal *portal, GError **error);

/* Scales a non-Euclidean portal so that its opening comes out as large as the far face allows. */
bool edit_fit_portal_scale(Draft *draft, const Portal *portal, GError **error);

/* Whoever enters the portal by that end now comes out at `point` on another face, and the other
 * direction stays as it was. Returns the id of the new one-way portal, to be freed. */
char *edit_send_way_back(Draft *draft, const Portal *portal, bool is_far, const FaceFrame *frame,
                         Vec2 point, GError **error);

/* Converts a private normal portal, whose faces must exist. It leads just where it did. */
void portal_make_non_euclidean(const Map *map, Portal *portal);
