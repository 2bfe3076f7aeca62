/* Rooms that lie over one another go on separate drawings: one for each storey, and more for rooms
 * that share the same space. */
#pragma once

#include "formats/export/rooms.h"

typedef struct PlanDrawing {
    GPtrArray *rooms; /* of ExportRoom */
    Box2 bounds;
    int storey;      /* from 0 */
    bool is_overlay; /* its rooms overlap those of an earlier drawing of the storey */
    Vec2 corner;     /* its top left on the sheet, once that is laid out */
} PlanDrawing;

typedef struct PlanDrawings {
    GArray *rooms; /* of ExportRoom */
    GArray *list;  /* of PlanDrawing; one, with no rooms, for an empty map */
    int *by_cell;  /* -1 for a faulty one */
} PlanDrawings;

PlanDrawings drawings_sort(const Space *space);
void drawings_clear(PlanDrawings *drawings);

static inline PlanDrawing *drawings_get(const PlanDrawings *drawings, guint index) {
    return &g_array_index(drawings->list, PlanDrawing, index);
}
