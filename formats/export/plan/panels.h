/* Rooms that lie over one another go on separate drawings: one for each storey, and more for rooms
 * that share the same space. */
#pragma once

#include "formats/export/rooms.h"

typedef struct Panel {
    GPtrArray *rooms; /* of ExportRoom */
    Box2 bounds;
    int storey;      /* from 0 */
    bool is_overlay; /* its rooms overlap those of an earlier panel of the storey */
    Vec2 corner;     /* its top left on the sheet, once that is laid out */
} Panel;

typedef struct Panels {
    GArray *rooms; /* of ExportRoom */
    GArray *list;  /* of Panel; one, with no rooms, for an empty map */
    int *by_cell;  /* -1 for a faulty one */
} Panels;

Panels panels_sort(const Space *space);
void panels_clear(Panels *panels);

static inline Panel *panels_get(const Panels *panels, guint index) {
    return &g_array_index(panels->list, Panel, index);
}
