/* How pieces relate to the shapes that they were cut from. */
#pragma once

#include "formats/map/records.h"

/* Whether one of the two walls is all or part of the other, in either direction. */
bool piece_wall_lies_on(const Outline *piece, int wall, const Outline *whole, int whole_wall);

/* Makes a shape with the model's floor and ceiling from each of an array of Outlines, which it
 * sorts. Returns a new array of Shapes that it owns, largest first. A wall keeps the surface of the
 * parent's wall that it lies on or meets, and any other takes the model's first. Pieces with no
 * volume are left out, unless none has any. */
GArray *pieces_extrude(GArray *outlines, const Shape *model, const Shape *const *parents,
                       guint parent_count);
