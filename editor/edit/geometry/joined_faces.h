/* Spreads from one face of a sector to those that share an edge with it, across seams and doorways.
 */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/space.h"

/* Either way, walls lead only to walls, floors to floors and ceilings to ceilings. */
typedef enum {
    FACES_IN_ONE_PLANE,   /* of one room and texture too: what looks like one face */
    FACES_OF_ONE_TEXTURE, /* round corners, up slopes and into other rooms */
} FaceLikeness;

/* A new array of RecordFaces, with `first` first. Walls that are all opening are left out. */
GArray *faces_list_joined(const Space *space, RecordFace first, FaceLikeness likeness);
