/* Keeps the normal portals between walls in step with the sectors. */
#pragma once

#include "editor/edit/geometry/wall.h"
#include "formats/map/draft.h"

/* Adds a normal portal between two walls that touch. */
void edit_link_walls(Draft *draft, Wall from, Wall to);

/* Links a sector to those that it touches, wherever no portal is in the way. Walls that it shares
 * with those in the sector table `own` stay as they are, open or closed. */
void edit_link_to_neighbours(Draft *draft, const Sector *sector, GHashTable *own);

/* After sectors have been altered, drops the normal portals whose faces have parted, and links the
 * walls that have come to touch. Walls that touched already and were closed stay closed.
 * `before` maps the id of each altered sector to its record as it was, with the same walls. */
void edit_relink(Draft *draft, GHashTable *before);

/* An empty table for that. It takes a reference to each record, and borrows the record's id. */
GHashTable *sector_table_new(void);
void sector_table_add(GHashTable *table, const Sector *sector);

/* Its ids in order, so that an edit does not depend on how they hash. Free with g_list_free(). */
GList *sector_table_ids(GHashTable *table);
