/* Which face the face view shows. It holds an id, so it outlives edits. */
#pragma once

#include "editor/document/document.h"
#include "editor/edit/geometry/face_frame.h"

/* All zeros is none. */
typedef struct ViewedFace {
    char *sector;
    FaceName face;
} ViewedFace;

void viewed_face_clear(ViewedFace *viewed);

/* Its sector is NULL if there is no such face, or it cannot be seen. */
FaceFrame viewed_face_frame(const ViewedFace *viewed, const Map *map);

/* Turns to the selected wall, portal or floor, unless it shows a face of that already. Of a room's
 * pieces it takes the one at `place`. */
void viewed_face_follow(ViewedFace *viewed, const Document *document, Vec2 place);

/* These select what they turn to. */

/* The next wall to the right, for a `way` of 1, or to the left for -1, all round the room. */
void viewed_face_step(ViewedFace *viewed, Document *document, int way);

/* The floor or the ceiling; if it shows that already, its next plane. */
void viewed_face_look(ViewedFace *viewed, Document *document, FacePart part);

/* The opening on this face of the selected portal, or NULL. */
const Opening *viewed_face_selected_opening(const ViewedFace *viewed, const Document *document);

/* The face at the other end of that opening, if there is one. */
void viewed_face_cross(ViewedFace *viewed, Document *document);
