/* Looks after a map's list of textures. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* Every surface that uses it follows. Refuses a name that is taken or cannot be an id. */
bool edit_rename_texture(Draft *draft, const char *id, const char *new_id, GError **error);

/* Surfaces that use it get the built-in pattern. */
void edit_remove_texture(Draft *draft, const char *id);

/* Returns how many there were. */
guint edit_remove_unused_textures(Draft *draft);

/* The sectors, portals and objects that show the texture. */
Selection *selection_of_texture_users(const Map *map, const char *id);
