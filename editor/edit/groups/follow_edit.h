/* What every edit does to groups, so that no tool or command need think of them. */
#pragma once

#include "formats/map/draft.h"

/* An EditFollower. New records join the open group, closed groups stay in one piece, an edit in an
 * open copy of a prefab goes to its other copies, and a group that is left empty goes. */
bool groups_follow_edit(Draft *draft, guint first_step, const char *open_group, GError **error);
