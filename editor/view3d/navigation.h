/* Ways to move the 3D view's camera. It never leaves the map: walls stop it, and portals carry it.
 */
#pragma once

#include "editor/view3d/view3d.h"

/* Degrees to the left and up. It stops short of straight up and straight down. */
void navigation_turn(View3d *view, Vec2 by);

/* `way` is in view space, and `rise` is straight up. The camera slides along what it meets. With
 * `through_walls` it goes on instead in the next room, if there is one in that direction. */
void navigation_fly(View3d *view, Vec3 way, double rise, bool through_walls);

/* Faces the selection from as far back as shows all of it, or as its room allows. With nothing
 * selected it goes back to the start. */
void navigation_frame_selection(View3d *view);

/* A camera going round a point. */
typedef struct Orbit {
    EditorCamera pivot; /* standing on the point, and turned as the view is */
    Vec3 offset;        /* of the point, in view space */
} Orbit;

/* Round the selection if it is in view, or else round what is at the pixel. It lasts until the next
 * change. */
Orbit orbit_begin(View3d *view, Vec2 pixel);

/* Where a wall is in the way, the camera comes nearer. */
void orbit_turn(Orbit *orbit, View3d *view, Vec2 by);
