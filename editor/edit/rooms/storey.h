/* Storeys, and the hatches between them. */
#pragma once

#include "editor/edit/geometry/scope.h"
#include "formats/map/draft.h"

typedef struct StoreyOptions {
    bool is_below;
    double height; /* from its floor to its ceiling */
    double slab;   /* the thickness between it and the room; at least 1 */
} StoreyOptions;

/* Opens a shaft with the outline of `hatch` from the room there to the one over or under it. If
 * there is none, it makes one with the room's plan. Returns that room, to be selected, or NULL. */
Selection *edit_add_storey(Draft *draft, EditScope scope, Box2 hatch, StoreyOptions storey,
                           GError **error);
