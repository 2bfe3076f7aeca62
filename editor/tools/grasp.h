/* A selection that is being dragged. Cutting a room again renumbers its corners and walls, so the
 * drag goes by the selection as it was, and the document's follows by place. */
#pragma once

#include "editor/document/document.h"

typedef struct Grasp Grasp;

/* Takes hold of the document's selection. There must be no provisional change. */
Grasp *grasp_new(Document *document);

/* Unless the drag has been kept, it selects again what it took hold of. Accepts NULL. */
void grasp_free(Grasp *grasp);

/* Its items are those of the map without the provisional change. */
const Selection *grasp_items(const Grasp *grasp);

/* Selects the items as they are after a provisional move. */
void grasp_follow(Grasp *grasp, Vec2 shift);

/* Keeps the provisional change as an undo step. */
void grasp_keep(Grasp *grasp, const char *label);
