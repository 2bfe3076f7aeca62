/* Cuts objects and groups in two, straight down along a line on the plan. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* Cuts each object and each group of things among the items, as far as the line through the two
 * points runs. A group becomes two, which are linked to no prefab. Returns what is left of those
 * that were cut on the line's right, or NULL if the line divides nothing. */
Selection *edit_cut_objects(Draft *draft, const Selection *items, Vec2 start, Vec2 end,
                            GError **error);
