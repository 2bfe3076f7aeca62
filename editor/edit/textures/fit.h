/* Works out where a picture goes on the face that a flood starts on. Each of these alters the
 * scale, turn and offset of `surface`, to be handed to edit_align(). `size` is the picture's, in
 * texels. Points and directions are in the face's own space. */
#pragma once

#include "editor/edit/textures/flood.h"

/* Makes it read the right way round, and square to the face. A wall keeps its nearest quarter turn.
 * On a steep slope the top is uphill; elsewhere it is towards `up`, unless that is zero. */
void surface_set_upright(Surface *surface, const Flood *flood, Vec3 up);

/* Covers the face with that many repeats across and down. */
void surface_fit(Surface *surface, const Flood *flood, Vec2 size, Vec2 repeats);

/* How many repeats cover the face now. */
Vec2 surface_count_repeats(const Surface *surface, const Flood *flood, Vec2 size);

/* One texel across or down, forward or back: whichever is nearest to `way`. */
Vec2 surface_nearest_axis(const Surface *surface, const Facet *facet, Vec3 way);

/* Puts an edge of the picture on the edge of the face that lies that `way`, or with zero the middle
 * of the picture in the middle of the face. */
void surface_justify(Surface *surface, const Flood *flood, Vec2 size, Vec3 way);

/* The point of the facet's plane at which a texel is. */
Vec3 surface_texel_point(const Surface *surface, const Facet *facet, Vec2 texel);

/* The turn, in degrees, that carries the picture from `from` round to `to`, about `pivot`. */
double facet_turn_between(const Facet *facet, Vec3 pivot, Vec3 from, Vec3 to);

/* Stands a picture that has never been moved on the foot of the facet's band, as a trim needs. */
void surface_seat_on_band(Surface *surface, const Facet *facet);
