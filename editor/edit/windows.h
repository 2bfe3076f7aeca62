/* A portal's window, as it lies on the face at either end, in that face's flat points. */
#pragma once

#include "editor/edit/flat.h"

typedef enum { WINDOW_DOOR, WINDOW_ARCH, WINDOW_CIRCLE, WINDOW_DRAWN } WindowForm;

/* Any but a drawn one, filling the box. The caller clears it. */
Outline window_new(WindowForm form, Box2 box);

/* The box that a form takes when none is given: at `point` on a face, and within `bounds`. On a
 * wall, doors and arches stand at the bottom. */
Box2 window_usual_box(WindowForm form, const Flat *flat, Vec2 point, Box2 bounds);

WindowForm window_form(const Outline *window);

/* Stretches it so that its bounds become `box`. */
void window_stretch(Outline *window, Box2 box);

/* One end of a private portal. Both its faces must exist. */
typedef struct Side {
    const Map *map;
    Portal *portal;
    bool is_far;
} Side;

bool portal_has_faces(const Map *map, const Portal *portal);

static inline PortalEnd *side_end(Side side) {
    return side.is_far ? &side.portal->to : &side.portal->from;
}
static inline Flat side_flat(Side side) {
    return flat_of_end(side.map, side_end(side));
}

/* Where the end's anchor is. */
Vec2 side_anchor(Side side);

/* Puts the end on a face. */
void side_set_end(Side side, const Flat *flat, Vec2 anchor);

/* The window, or else the opening, which is empty if it opens nothing. The caller clears it. */
Outline side_window(Side side);
Box2 side_bounds(Side side);

/* Takes a counter-clockwise outline. The window changes at both ends. */
void side_set_window(Side side, const Outline *window);

/* Gives a portal that has no window one that is its present opening. */
void side_fix_window(Side side);

/* Moves the window over this face. The other end of a non-Euclidean portal stays where it is. */
void side_slide(Side side, Vec2 shift);

/* Sets a window that may be anywhere on the face, and again keeps that other end where it is. */
void side_redraw_window(Side side, const Outline *window);

/* Puts a portal in the draft, unless it would open nothing or overlap another. After a refusal the
 * draft no longer has a portal with that id. */
bool edit_put_portal(Draft *draft, const Portal *portal, GError **error);
