/* Changes a record's id. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* For any record but a texture. Whatever names it follows. */
bool edit_rename(Draft *draft, const void *record, const char *id, GError **error);

/* Puts the sectors in the room that goes by this name, which may be a new one, or in none for NULL.
 * Returns their `room`, as a new string. */
char *edit_rename_room(Draft *draft, const GPtrArray *sectors, const char *name);

/* Gives a room or a record the name that people will see. Returns it as it is then, or NULL if the
 * name is taken or is no name. */
Selection *edit_name_item(Draft *draft, Item item, const char *name, GError **error);
