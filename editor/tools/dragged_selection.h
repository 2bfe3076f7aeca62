/* A selection that is being dragged. Cutting a room again renumbers its corners and walls, so the
 * drag goes by the selection as it was, and the document's follows by place. */
#pragma once

#include "editor/document/document.h"

typedef struct DraggedSelection DraggedSelection;

/* Starts a drag of the document's selection. There must be no provisional change. */
DraggedSelection *dragged_selection_new(Document *document);

/* Unless the drag has been kept, it selects again what was selected at the start. Accepts NULL. */
void dragged_selection_free(DraggedSelection *dragged);

/* Its items are those of the map without the provisional change. */
const Selection *dragged_selection_items(const DraggedSelection *dragged);

/* Selects the items as they are after a provisional move. */
void dragged_selection_follow(DraggedSelection *dragged, Vec2 shift);

/* Keeps the provisional change as an undo step. */
void dragged_selection_keep(DraggedSelection *dragged, const char *label);
