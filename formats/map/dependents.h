/* Renames and removes a record, and keeps whole the references to it. */
#pragma once

#include "formats/map/draft.h"

/* `id` must be valid, and free in the record's table. */
void draft_rename(Draft *draft, const Record *record, const char *id);

/* Removes a record and clears the references to it. Returns the dependents that cannot outlive it,
 * as map_list() gives records, for the caller to remove in turn. */
GPtrArray *draft_detach(Draft *draft, const Record *record) G_GNUC_WARN_UNUSED_RESULT;

/* The same, and removes those too. The record need not be in the map. */
void draft_remove_with_dependents(Draft *draft, const Record *record);
