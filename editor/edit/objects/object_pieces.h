/* Objects are convex, so any other shape is several objects: its pieces. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* A copy of the shape over a convex part of its outline. Walls that lie on an old wall keep its
 * surface, and new ones look like the old wall that faces most nearly their way. Returns false,
 * and no shape, if that part has no volume. */
bool shape_take_part(const Shape *shape, const Outline *outline, Shape *part);

/* Makes a private object name a sector that it is in: `near`, or one beside it. */
void object_settle(Object *object, const Map *map, const Sector *near);

/* Puts an array of Shapes in the draft in place of an object, and adds them to `pieces`. The first
 * keeps its id. They move as it did, and together. */
void edit_replace_object(Draft *draft, const Object *object, const GArray *shapes,
                         Selection *pieces);

/* An empty array that will clear each Shape that is added to it. */
GArray *shape_array_new(void);
