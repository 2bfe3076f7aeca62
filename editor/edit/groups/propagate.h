/* Takes an edit of one copy of a prefab to its other copies. No copy is the master. */
#pragma once

#include "formats/map/draft.h"

/* Does to each other copy, in its own frame, what has been done to the contents of `source`, which
 * `way_back` would undo. Keys that the edit left alone stay as each copy has them. It refuses to
 * reshape the rooms of a copy whose rooms were already unlike the source's. */
bool edit_propagate(Draft *draft, const Change *way_back, const Group *source, GError **error);
