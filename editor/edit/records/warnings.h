/* Restores warnings that the designer has silenced. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* Empties the `silence` of the items, or with none, of all that is on the plan. Returns how many
 * records had any. */
guint edit_restore_warnings(Draft *draft, const Selection *items);
