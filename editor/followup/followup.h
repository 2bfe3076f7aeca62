/* What follows from an edit, whichever tool or command made it: trims keep to floors and ceilings,
 * signs are redrawn and kept fitted, and stock textures come with their first use and go with their
 * last. The document adds these to each draft, so they are part of its undo step. */
#pragma once

#include "formats/map/draft.h"

/* `before` is the change that would take the whole edit back. */
bool followup_apply(Draft *draft, const Change *before, GError **error);
