/* A portal's window, as it lies on the face at either end, in that face's coordinates. */
#pragma once

#include "editor/edit/geometry/face_frame.h"

typedef enum { WINDOW_DOOR, WINDOW_ARCH, WINDOW_CIRCLE, WINDOW_DRAWN } WindowForm;

/* Any but a drawn one, filling the box. The caller clears it. */
Outline window_new(WindowForm form, Box2 box);

/* The box that a form takes when none is given: at `point` on a face, and within `bounds`. On a
 * wall, doors and arches stand at the bottom. */
Box2 window_usual_box(WindowForm form, const FaceFrame *frame, Vec2 point, Box2 bounds);

WindowForm window_form(const Outline *window);

/* Stretches it so that its bounds become `box`. */
void window_stretch(Outline *window, Box2 box);

/* One end of a private portal. Both its faces must exist. */
typedef struct PortalSide {
    const Map *map;
    Portal *portal;
    bool is_far;
} PortalSide;

bool portal_has_faces(const Map *map, const Portal *portal);

static inline PortalEnd *portal_side_end(PortalSide side) {
    return side.is_far ? &side.portal->to : &side.portal->from;
}
static inline FaceFrame portal_side_frame(PortalSide side) {
    return face_frame_of_end(side.map, portal_side_end(side));
}

/* Where the end's anchor is. */
Vec2 portal_side_anchor(PortalSide side);

/* Puts the end on a face. */
void portal_side_set_end(PortalSide side, const FaceFrame *frame, Vec2 anchor);

/* The window, or else the opening, which is empty if it opens nothing. The caller clears it. */
Outline portal_side_window(PortalSide side);
Box2 portal_side_bounds(PortalSide side);

/* Takes a counter-clockwise outline. The window changes at both ends. */
void portal_side_set_window(PortalSide side, const Outline *window);

/* Gives a portal that has no window one that is its present opening. */
void portal_side_fix_window(PortalSide side);

/* Moves the window over this face. The other end of a non-Euclidean portal stays where it is. */
void portal_side_slide(PortalSide side, Vec2 shift);

/* These take the opening's bounds on this face, and give the portal a window if it has none. */

/* Slides it as far as the face allows. */
void portal_side_shift_opening(PortalSide side, Box2 box, Vec2 shift);

/* Pulls an edge or a corner to a point. `handle` is -1, 0 or 1 each way from the middle. */
void portal_side_pull_opening(PortalSide side, Box2 box, Vec2 handle, Vec2 to);

/* Sets a window that may be anywhere on the face, and again keeps that other end where it is. */
void portal_side_redraw_window(PortalSide side, const Outline *window);

/* Puts a portal in the draft, unless it would open nothing or overlap another. After a refusal the
 * draft no longer has a portal with that id. */
bool edit_put_portal(Draft *draft, const Portal *portal, GError **error);
