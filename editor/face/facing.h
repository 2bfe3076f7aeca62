/* Which face the face view shows. It holds an id, so it outlives edits. */
#pragma once

#include "editor/document/document.h"
#include "editor/edit/flat.h"

/* All zeros is none. */
typedef struct Facing {
    char *sector;
    FaceName face;
} Facing;

void facing_clear(Facing *facing);

/* Its sector is NULL if there is no such face, or it cannot be seen. */
Flat facing_flat(const Facing *facing, const Map *map);

/* Turns to the selected wall, portal or floor, unless it shows a face of that already. Of a room's
 * pieces it takes the one at `place`. */
void facing_follow(Facing *facing, const Document *document, Vec2 place);

/* These select what they turn to. */

/* The next wall to the right, for a `way` of 1, or to the left for -1, all round the room. */
void facing_step(Facing *facing, Document *document, int way);

/* The floor or the ceiling; if it shows that already, its next plane. */
void facing_look(Facing *facing, Document *document, FacePart part);

/* The opening on this face of the selected portal, or NULL. */
const Opening *facing_selected_opening(const Facing *facing, const Document *document);

/* The face at the other end of that opening, if there is one. */
void facing_cross(Facing *facing, Document *document);
