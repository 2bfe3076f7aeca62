/* Puts new parts in a copy of a prefab, and minds what is not the prefab's own. */
#pragma once

#include "formats/map/draft.h"

/* Applies a change to the contents of the group. The doorways that lead into its rooms, and
 * whatever else has been put in them, follow the rooms. */
void edit_replace_parts(Draft *draft, const Change *change, const char *group_id);
