/* Which records use which textures. Each of these costs a pass over the map. */
#pragma once

#include "formats/map/draft.h"

/* A new set of the names on all surfaces. It borrows them from the map. */
GHashTable *texture_names_in_use(const Map *map);

/* A new array of the records that use a name in the set, with a reference to each. */
GPtrArray *texture_list_users(const Map *map, GHashTable *names);

/* Repaints each surface that uses a name; with the built-in pattern if `to` is NULL. */
void texture_replace(Draft *draft, const char *from, const char *to);
