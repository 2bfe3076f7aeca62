/* Makes doors and lifts, and sets objects moving. */
#pragma once

#include "editor/edit/geometry/wall_segment.h"
#include "formats/map/draft.h"

/* These return the new object's id, to be freed. */

/* A slab that fills the opening, and rises when the player comes near. */
char *edit_add_door(Draft *draft, const WallSegment *doorway, GError **error);

/* A platform that rises when it is used: to the next floor that the player cannot step up to, if
 * `fits` and there is one beside or over it, and otherwise by `rise`. */
char *edit_add_lift(Draft *draft, const Sector *sector, Box2 box, double rise, bool fits,
                    GError **error);

/* These alter a private object. The first replaces any motion that it had. */
void object_make_door(Object *object);
void object_add_stop(Object *object, Vec3 offset);

/* An object that is left with nothing to do becomes a still one. */
void object_remove_stop(Object *object, int stop);
void object_set_spin(Object *object, double degrees_a_second);

/* Where the object's middle is on the plan at a stop, or at rest for stop -1. */
Vec2 object_stop_place(const Object *object, int stop);
