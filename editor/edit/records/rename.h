/* Changes a record's id. */
#pragma once

#include "formats/map/draft.h"

/* For any record but a texture. Whatever names it follows. */
bool edit_rename(Draft *draft, const void *record, const char *id, GError **error);
