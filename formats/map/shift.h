/* Moves the parts of private records without turning them. With `locks_textures`, each picture
 * keeps its place on its face; otherwise it keeps its place in the world. */
#pragma once

#include "formats/map/records.h"

/* For a face that has moved, whose `normal` points to the viewer's side. Bands go with it. */
void surface_shift(Surface *surface, FacePart part, Vec3 normal, Vec3 shift, bool locks_textures);

/* These take bands and pictures along, and an object's pivot. */
void sector_shift(Sector *sector, Vec3 shift, bool locks_textures);
void object_shift(Object *object, Vec3 shift, bool locks_textures);
