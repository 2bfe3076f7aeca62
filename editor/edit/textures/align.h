/* Puts a picture in its place on a face, and runs it on over the faces that join it. */
#pragma once

#include "editor/edit/textures/flood.h"
#include "formats/map/draft.h"

/* In texels. Returns false for a sky, the built-in pattern, and a texture that is missing. */
bool surface_picture_size(const Map *map, const Surface *surface, Vec2 *size);

/* Gives the flood's first facet the scale, turn and offset of `model`, and the others those that
 * carry the picture on over each seam. A curve that closes on itself is stretched to a whole number
 * of repeats, unless that would change its width by more than a third. */
void edit_align(Draft *draft, const Flood *flood, const Surface *model);

/* The same, and they take its texture and all its other keys but the bands. */
void edit_paint_aligned(Draft *draft, const Flood *flood, const Surface *model);

/* Aligns each curve in the walls of these sectors and objects, as the draft has them now. */
void edit_align_curves(Draft *draft, const GPtrArray *records, FloodLimit limit);

/* The same for the walls that lie along an outline that has just been drawn. */
void edit_align_outline(Draft *draft, const Outline *outline);

/* The same for one object that has just been put in the draft. */
void edit_align_object(Draft *draft, const Object *object);
