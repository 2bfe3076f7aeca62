/* Finds what the pointer in the 3D view means. Results last until the next change. */
#pragma once

#include "editor/edit/reshape/surface_edits.h"
#include "editor/tools/tool.h"

/* Fills in the rest of a pointer whose `view` and `pixel` are set. `held` is the space that its ray
 * must stay in, or NULL for that of what it is on. */
void pointer_aim(Pointer *pointer, const Transform *held);

/* The face that was picked, for the edits of surface_edits.h. The pick must have a record. */
SurfacePoint surface_point_of(const Pick *pick);

bool pointer_is_on_selection(const Pointer *pointer, const Selection *selection);

/* The pointer's item, or the closed group that it is in. */
Item pointer_whole_item(const Pointer *pointer);

/* Adds what a click selects: a group, a light, a marker, a portal or an object; or a sector's face,
 * together with those of its room that carry it on in one plane. */
void select_pointed(Selection *selection, const Pointer *pointer);

/* Adds all that is joined to that and alike: the faces that share an edge and a texture, one after
 * another; the objects that touch and look the same; or the room's other lights or markers. */
void select_joined(Selection *selection, const Pointer *pointer);
