/* Most edits know nothing of groups: a floor that is raised lifts each object on it by itself.
 * These finish such an edit, given the change that would take it back. They leave alone
 * `open_group`, which may be NULL, and the groups around it. */
#pragma once

#include "formats/map/draft.h"

/* Where parts of closed furniture have been shifted, all of it goes as far as the farthest. */
void edit_keep_furniture_whole(Draft *draft, const Change *way_back, const char *open_group);

/* Where the objects of a closed group stood still or moved as one, a new motion of any of them
 * goes to them all, with one pivot and one mover group. */
void edit_share_motions(Draft *draft, const Change *way_back, const char *open_group);
