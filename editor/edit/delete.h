/* Removes things, and leaves nothing that names them. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* A sector takes its portals and contents with it, a marker its teleporters, and a teleporter the
 * landing that nothing else uses. The start moves next door when its sector goes. */
void edit_delete_record(Draft *draft, Table table, const char *id);

/* A corner is merged with the one before it, and a wall loses its end. */
void edit_delete(Draft *draft, const Selection *items);
