/* Removes a record, and everything that refers to it. */
#pragma once

#include "editor/document/selection.h"
#include "formats/map/draft.h"

/* A sector takes its portals and contents with it, a marker its teleporters, and a teleporter the
 * landing that nothing else uses. The start moves next door when its sector goes. */
void edit_delete_record(Draft *draft, Table table, const char *id);
